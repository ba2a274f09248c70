(version 5)

(exercise "4.28" "Why the operator is forced"
  (about "Find a program that fails if the operator is not forced. To try that, put eval in the
          place of actual-value below.")
  (hints "When is the value of an operator a thunk?"
         "Any parameter of a compound procedure is bound to a thunk. Use one as an operator.")

  (try (driver-loop))
  (given "4.2")
  (changes eval-application))

;;; The worked answer

;; f is a parameter, so its value is a thunk for abs, and no procedure. Unless the operator is
;; forced, apply gets that thunk and cannot call it. The same goes for every procedure that
;; takes a procedure.
(define example '((lambda (f) (f -3)) abs))

(interpret example) ; => 3
