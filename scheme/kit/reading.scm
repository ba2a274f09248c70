;;; The answer as data, and the ways to say what was made of it.

;; The answer's top-level forms, the names that the student's files define, and the stub's forms.
(define %written '())
(define %defined '())
(define %stub '())
(define (%show-answer! forms names stub)
  (set! %written forms)
  (set! %defined names)
  (set! %stub stub))
(define (written) %written)
(define (defined) %defined)
(define (in-the-stub? name) (memq name (flatten %stub)))

;; The value of an expression among the student's definitions.
(define (theirs expression) (eval expression))

;; Ends the case: there is no answer to judge.
(define %lack #f)
(define (lacking . parts)
  (set! %lack "")
  (apply complain parts))

;; Records a guess. It gives a note, and makes a failure unclear.
(define %doubt #f)
(define (doubt why how-to-settle-it) (set! %doubt (string why "\n" how-to-settle-it)))

;; Adds a sentence to the message, if the answer passes.
(define %finding #f)
(define (tell . parts) (set! %finding (apply string parts)))

;; Records help that is no guess. It gives a note.
(define %remarks #f)
(define (remark . parts)
  (let ((line (apply string (append parts '("\n")))) (before (or %remarks "")))
    (unless (string-contains? before line) (set! %remarks (string before line)))))

;; What thunk gives, or #f if it fails. Then its complaint is forgotten.
(define (attempt thunk)
  (guard (problem (#t (set! %complaint #f) (set! %lack #f) #f)) (thunk)))
