(version 3)

(exercise "4.20" "letrec, as a derived expression"
  (about "It becomes a let, and then a set! for each variable.")
  (reads letrec->let)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (letrec->let exp) <??>))
  (define-once the-way
    (way-among (ways-to-run '(letrec))
               '((letrec ((x (show 1))) (show 2)) (letrec ((f (lambda () g)) (g 1)) (show 2) (f)))
               "there is no `letrec->let`, and no evaluator that has letrec"))
  (define (some-procedures)
    (some-of 2 2 `((x (lambda (n) (if (= n 0) ,(a-sum '(z)) (y (- n 1)))))
                   (y (lambda (n) (if (= n 0) ,(a-sum '(z)) (x (show (- n 1)))))))))
  (expect (outcome-of '(letrec ((x 1)) x)) '(1 ()))
  (for-any ((program (among-variables `(letrec ,(some-procedures) ,@(list-of 0 1 '(show z)) (x ,(between 0 3))))))
    (expect (outcome-of program) (meaning program))))
