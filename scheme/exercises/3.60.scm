(version 2)

(exercise "3.60" "Multiply power series"
  (about "A series is the stream of its coefficients, starting with the constant term.")
  (ask (mul-series a b))
  (frame (define (mul-series a b)
           (cons-stream <??> (add-streams <??> <??>))))
  (for-any 20 ((a (list-of 1 4 (between 1 9))) (b (list-of 1 4 (between -5 5))))
    (expect (first-of 6 (mul-series (series-with a) (series-with b))) (product-terms 6 a b)))
  (example (first-of 3 (mul-series (counting-from 1) (counting-from 1))) '(1 4 10)))
