(version 2)

(exercise "3.71" "Sums of two cubes in two ways"
  (about "Order the pairs of integers by the sum of their cubes, and look for neighbours of one weight.")
  (find ramanujan-numbers)
  (given "3.5.3"
         (define (merge-weighted a b weight)
           (if (> (weight (stream-car a)) (weight (stream-car b)))
               (cons-stream (stream-car b) (merge-weighted a (stream-cdr b) weight))
               (cons-stream (stream-car a) (merge-weighted (stream-cdr a) b weight))))
         (define (weighted-pairs s t weight)
           (let ((row (stream-map (lambda (y) (list (stream-car s) y)) t)))
             (cons-stream (stream-car row)
                          (merge-weighted (stream-cdr row)
                                          (weighted-pairs (stream-cdr s) (stream-cdr t) weight)
                                          weight)))))
  ;; An element may have the pairs beside the number, or in its place.
  (define (sums elements)
    "{elements}"
    (map (lambda (x)
           (let ((parts (filter number? (flatten x))))
             (if (or (null? (cdr parts)) (> (apply max parts) 100))
                 (apply max parts)
                 (apply + (map cube (take parts 2))))))
         elements))
  (guess "define ramanujan-numbers as a stream of the numbers"
    (expect (length (sums (first-of 1 (value-of ramanujan-numbers)))) 1))
  (example (sums (first-of 6 (value-of ramanujan-numbers))) '(1729 4104 13832 20683 32832 39312)))
