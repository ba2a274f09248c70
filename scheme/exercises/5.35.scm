(version 5)

(exercise "5.35" "Reading compiled code"
  (about "Work out the expression, compile it, and compare the listing with the figure. The labels
          may have other numbers.")
  (hints "Start from the end, which says what is defined, and from the extend-environment, which
          gives the parameters."
         "Each lookup into proc starts a combination, and its operands follow from right to left.")

  (given "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

;;; The worked answer

;; The last instructions define f, and the entry binds x. Three operators are looked up in
;; turn: +, g and + again. The innermost call gets 2 and then x, which is (+ x 2) from right
;; to left. Its value is the one argument of g. Then env is restored, and x is put in front of
;; that result for the outer +.
(define expression '(define (f x) (+ x (g (+ x 2)))))

(define (constants-in code)
  (flatmap (lambda (statement)
             (if (pair? statement) (map cadr (filter constant-exp? statement)) '()))
           (statements code)))

(constants-in (compile expression 'val 'next)) ; => ((x) + g + 2 x x f ok)
