(version 3)

(exercise "4.7" "let*, as nested lets"
  (about "Each binding sees those before it.")
  (reads let*->nested-lets)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (let*->nested-lets exp) <??>))
  (define-once the-way
    (way-among (ways-to-run '(let*))
               '((let* ((x (show 1))) (show 2)) (let* ((x 1) (y x)) y) (let* ((x 1)) (show x) 2))
               "there is no `let*->nested-lets`, and no evaluator that has let*"))
  (expect (outcome-of '(let* ((x 1) (y (+ x 1))) y)) '(2 ()))
  (for-any ((names (list-of 1 4 (one-of 'x 'y 'z)))
            (program (among-variables `(let* ,(some-bindings names '(x y z)) . ,(a-body '(x y z))))))
    (expect (outcome-of program) (meaning program))))
