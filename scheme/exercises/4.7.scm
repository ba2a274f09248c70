(version 4)

(exercise "4.7" "let*, as nested lets"
  (about "Each binding sees those before it.")
  (try (eval '(let* ((x 3) (y (+ x 2))) (* x y)) the-global-environment) 15)
  (reads let*->nested-lets)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (let*->nested-lets exp) <??>))
  (define-once the-way
    (way-among (ways-to-run '(let*))
               '((let* ((x (show 1))) (show 2)) (let* ((x 1) (y x)) y) (let* ((x 1)) (show x) 2))
               "there is no `let*->nested-lets`, and no evaluator that has let*"))
  (expect (runs-rightly? '(let* ((x 1) (y (+ x 1))) y)) #t)
  (for-any ((names (list-of 1 4 (one-of 'x 'y 'z)))
            (program (among-variables `(let* ,(some-bindings names '(x y z)) . ,(a-body '(x y z))))))
    (expect (runs-rightly? program) #t)))
