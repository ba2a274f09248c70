(version 4)

(exercise "4.1" "The order of the operands"
  (about "Write list-of-values twice: from left to right, and then from right to left.")
  (try (list-of-values '((+ 1 2) (* 3 4)) the-global-environment) (3 12))
  (ask (list-of-values exps env))
  (reads)
  (edits "4.1")
  (with "mining" "evaluators")
  (define (evaluating exps)
    "calling list-of-values on {exps}, where (show x) notes x and gives it"
    ;; A version under another name may call itself by the one that it is to take.
    (unless (memq 'list-of-values (defined)) (theirs `(define list-of-values ',list-of-values)))
    (noting (lambda () (with-model-as-eval (lambda () (list-of-values exps (with-primitives model-extend '())))))))
  (define (values-from exps) "taking the values of the operands {exps}" (car (evaluating exps)))
  (define (order-in exps) "listing the order in which {exps} are evaluated" (cadr (evaluating exps)))
  (define (forwards-or-backwards got wanted) (member got (list wanted (reverse wanted))))
  (guess "give it the operands and an environment, as the book does"
    (example (list-of-values '() the-empty-environment) '()))
  (for-any 12 ((items (some-of 1 4 '(1 2 3 4))) (exps (map (lambda (item) `(show ,item)) items)))
    (expect (values-from exps) items
      (mistake "the values come out backwards" (reverse items)))
    (expect (order-in exps) items forwards-or-backwards))
  (two-versions "one for each order" (expect (order-in '((show 1) (show 2))) '(1 2))))
