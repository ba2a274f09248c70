(version 2)

(exercise "3.69" "The ordered triples from three streams"
  (about "Give each triple of element i of s, element j of t and element k of u, where i <= j <= k.")
  (ask (triples s t u))
  (given "3.5.3")
  (define (early triples most)
    "looking for the triples that end with at most {most} in the first 300 of {triples}"
    (filter (lambda (triple) (<= (last triple) most)) (map flatten (first-of 300 triples))))
  (define (model a b c)
    (for*/list ((i (range 3)) (j (range i 3)) (k (range j 3))) (list (+ a i) (+ b j) (+ c k))))
  (example (early (triples (counting-from 1) (counting-from 1) (counting-from 1)) 2)
           '((1 1 1) (1 1 2) (1 2 2) (2 2 2))
           in-any-order)
  (for-any 3 ((a (between 1 5)) (b (between 11 15)) (c (between 21 25)) (most (+ c 2)))
    (expect (early (triples (counting-from a) (counting-from b) (counting-from c)) most)
            (model a b c)
            in-any-order)))
