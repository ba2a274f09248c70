(version 2)

(exercise "3.70" "Pairs in the order of their weight"
  (about "As pairs, but the lightest pair comes first. weight takes a list of two elements.")
  (ask (weighted-pairs s t weight))
  (given "3.5.3")
  ;; It may be given a pair, or the two numbers.
  (define (weigh-by k)
    "(lambda (pair) (+ (* {k} (car pair)) (cadr pair)))"
    (lambda (x . more)
      (let ((pair (if (null? more) x (cons x more))))
        (+ (* k (car pair)) (car (flatten (cdr pair)))))))
  (define (weights k pairs) "weighing the pairs that come of {pairs}" (map (weigh-by k) pairs))
  (define (model k start n)
    (take (sort (for*/list ((i (range 1 13)) (j (range i 13))) (+ (* k i) j start -1)) <) n))
  (either ((call (weighted-pairs (counting-from 1) (counting-from start) (weigh-by k))
                 (weighted-pairs (weigh-by k) (counting-from 1) (counting-from start))))
    (for ((k 1) (start 1))
      (guess "take the two streams and then the weight"
        (expect (flatten (first-of 1 call)) '(1 1)))
      (example (weights k (first-of 9 call)) '(2 3 4 4 5 5 6 6 6)
        (mistake "of two pairs with the same weight, one is dropped" '(2 3 4 5 6 7 8 9 10)))
      (expect (map flatten (first-of 6 call)) '((1 1) (1 2) (1 3) (2 2) (1 4) (2 3)) in-any-order))
    (for-any 8 ((k (between 1 4)) (start (between 1 9)))
      (expect (weights k (first-of 12 call)) (model k start 12)))))
