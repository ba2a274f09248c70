(version 2)

(exercise "3.67" "All pairs from two streams"
  (about "Every element of s comes with every element of t, once, and sooner or later.")
  (find (all-pairs s t))
  (given "3.5.3")
  (define (early pairs m n)
    "looking for the pairs that start below ({m} {n}) in the first 300 of {pairs}"
    (filter (lambda (pair) (and (< (car pair) m) (< (cadr pair) n))) (map flatten (first-of 300 pairs))))
  (expect (flatten (first-of 1 (all-pairs (counting-from 1) (counting-from 1)))) '(1 1))
  (beyond-the-text
    (example (early (all-pairs (counting-from 1) (counting-from 1)) 3 3) '((1 1) (1 2) (2 1) (2 2)) in-any-order))
  (for-any 3 ((i (between 1 9)) (n (+ i 3)))
    (expect (early (all-pairs (counting-from i) (counting-from i)) n n)
            (for*/list ((x (range i n)) (y (range i n))) (list x y))
            in-any-order)))
