(version 5)

(exercise "4.1" "The order of the operands"
  (about "Write list-of-values twice: once from left to right, and once from right to left. Neither
          may depend on the order in which Scheme evaluates the arguments of cons.")
  (hints "Which forms of Scheme promise to do one thing before another?"
         "Name the value that is to come first with let. Compute the other in the body of that
          let.")

  (try (list-of-values '((+ 1 2) (* 3 4)) the-global-environment) (3 12))
  (ask (list-of-values exps env))
  (given "4.1")
  (with "mining" "evaluators")
  (define (evaluating exps)
    ;; The evaluator needs a version under this name.
    (unless (is-theirs? 'list-of-values) (theirs `(define list-of-values ',list-of-values)))
    (allow-for-own-evaluator)
    (noting (lambda () (list-of-values exps (their-environment)))))
  (define (values-from exps)
    "the values of the operands {exps}, where (show x) gives x,"
    (car (evaluating exps)))
  (define (order-in exps)
    "the order in which the operands {exps} are evaluated"
    (cadr (evaluating exps)))
  (define (forwards-or-backwards got wanted)
    "or the reverse of that"
    (member got (list wanted (reverse wanted))))
  (guess "give it the operands and an environment, as the book does"
    (expect (list-of-values '() the-empty-environment) '()))
  (for-any 12 ((items (some-of 1 4 '(1 2 3 4)))
               (exps (map (lambda (item) `(show ,item)) items)))
    (expect (values-from exps) items
      (mistake "the values come out backwards" (reverse items)))
    (expect (order-in exps) items forwards-or-backwards))
  (two-versions "one for each order" (expect (order-in '((show 1) (show 2))) '(1 2))))

;;; The worked answer

;; A let finds its value before it starts on its body, in any Scheme. This goes from left to
;; right.
(define (list-of-values exps env)
  (if (no-operands? exps)
      '()
      (let ((value (eval (first-operand exps) env)))
        (cons value (list-of-values (rest-operands exps) env)))))

;; This goes from right to left. The values are in the same order in the result.
(define (list-of-values-2 exps env)
  (if (no-operands? exps)
      '()
      (let ((later (list-of-values-2 (rest-operands exps) env)))
        (cons (eval (first-operand exps) env) later))))
