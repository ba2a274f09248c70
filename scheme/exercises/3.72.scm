(version 2)

(exercise "3.72" "Sums of two squares in three ways"
  (about "As in exercise 3.71, but look for three neighbours whose squares have the same sum.")
  (find sums-of-squares)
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
                 (apply + (map square (take parts 2))))))
         elements))
  (guess "define sums-of-squares as a stream of the numbers"
    (expect (length (sums (first-of 1 (value-of sums-of-squares)))) 1))
  (example (sums (first-of 6 (value-of sums-of-squares))) '(325 425 650 725 845 850)))
