(version 3)

(exercise "4.8" "Named let"
  (about "It deals with both (let bindings body ...) and (let name bindings body ...).")
  (reads)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (let->combination exp) <??>))
  (define-once the-way
    (way-among (ways-to-run '(let))
               '((let loop ((x (show 1))) (show 2)) (let loop ((n 2)) (if (= n 0) 5 (loop (- n 1)))) (let ((x 1)) x))
               "there is no `let->combination`, and no evaluator that has named let"))
  (define (a-loop)
    `(let loop ((x ,(between 0 3)) (y ,(a-sum '(x z))))
       ,@(list-of 0 1 '(show x))
       (if (= x 0) y (loop (- x 1) ,(a-sum '(x y z))))))
  (for-any ((program (among-variables (a-loop))))
    (expect (outcome-of program) (meaning program)))
  (for-any ((names (some-of 1 3 '(x y z)))
            (program (among-variables `(let ,(some-bindings names '(x y z)) . ,(a-body '(x y z))))))
    (expect (outcome-of program) (meaning program)))
  ;; The name is bound only within the body.
  (expect (outcome-of '((lambda (f) (let f ((n 1)) n) (f 2)) list)) '((2) ())))
