(version 4)

(exercise "4.6" "let, as a derived expression"
  (about "It becomes the call of a lambda.")
  (try (eval '(let ((x 7)) (* x x)) the-global-environment) 49)
  (reads)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (let->combination exp) <??>))
  (define-once the-way
    (way-among (ways-to-run '(let))
               '((let ((x (show 1))) (show 2)) (let ((x 1) (y 2)) (show x) y))
               "there is no `let->combination`, and no evaluator that has let"))
  (expect (runs-rightly? '(let ((x 1)) x)) #t)
  (for-any ((names (some-of 0 3 '(x y z)))
            (program (among-variables `(let ,(some-bindings names '(x y z)) . ,(a-body '(x y z))))))
    (expect (runs-rightly? program) #t)))
