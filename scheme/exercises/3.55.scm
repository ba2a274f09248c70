(version 2)

(exercise "3.55" "The running totals of a stream"
  (about "Each element is the sum of the stream's elements so far.")
  (ask (partial-sums stream))
  (example (first-of 4 (partial-sums (counting-from 1))) '(1 3 6 10))
  (for-any 20 ((items (list-of 1 6 (between -9 9))) (n (length items)))
    (expect (first-of n (partial-sums (series-with items)))
            (map (lambda (k) (apply + (take items k))) (iota n 1)))))
