(version 5)

(exercise "4.30" "Side effects in a lazy sequence"
  (about "Predict the values for part b. Answer parts a, c and d in a comment.")
  (hints "An expression in a sequence is evaluated, even if its value is not forced. For which kind
          of expression does that do nothing?"
         "In p2 the assignment is an operand, so e is a thunk. Evaluating the variable e only looks
          that thunk up.")

  (try "(fluid-let ((eval-sequence cys-eval-sequence)) (interpret '(begin 1 2)))")
  (program "4.2"
           (define (cys-eval-sequence exps env)
             (if (last-exp? exps)
                 (eval (first-exp exps) env)
                 (begin (actual-value (first-exp exps) env)
                        (cys-eval-sequence (rest-exps exps) env))))
           (interpret '(define (p1 x) (set! x (cons x '(2))) x))
           (interpret '(define (p2 x)
                         (define (p e) e x)
                         (p (set! x (cons x '(2)))))))
  (predict original
    "What are (p1 1) and (p2 1) with the text's eval-sequence? Write a list of the two values."
    (interpret '(list (p1 1) (p2 1))) ",trace (interpret '(p2 1))")
  (predict with-cys "What are they with Cy's?"
    (fluid-let ((eval-sequence cys-eval-sequence)) (interpret '(list (p1 1) (p2 1))))
    ",trace (fluid-let ((eval-sequence cys-eval-sequence)) (interpret '(p2 1)))"))

;;; The worked answer

;; Part a. (proc (car items)) is an application, so eval carries it out. Its body calls
;; display, which is a primitive and forces its argument. Nothing is left waiting.

;; Part b. In p1 the set! is evaluated directly. In p2 it is in the thunk e, which is looked
;; up but never forced. Cy's version forces it.
(define original '((1 2) 1))
(define with-cys '((1 2) (1 2)))

;; Part c. In for-each, the value that Cy forces is what display gave. That is no thunk, so
;; forcing it does nothing.

;; Part d is a matter of taste. An expression before the last is there only for its effect, so
;; Cy's way does what its writer meant. Even so, an effect in an operand that is never used is
;; still lost.
