(version 2)

(exercise "2.40" "The pairs of different integers up to n"
  (about "List each (i j) with 1 <= j < i <= n.")
  (ask (unique-pairs n))
  (given "2.2.3")
  (define (model n) (flatmap (lambda (i) (map (lambda (j) (list i j)) (range 1 i))) (range 1 (+ n 1))))
  (define (as-pairs-in-any-order got wanted) (and (list? got) (each-in-any-order (map flatten got) wanted)))
  (for-any 12 ((n (between 1 9)))
    (expect (unique-pairs n) (model n) as-pairs-in-any-order
      (mistake "n itself is left out" (model (- n 1)))))
  (example (unique-pairs 3) '((2 1) (3 1) (3 2)) as-pairs-in-any-order))
