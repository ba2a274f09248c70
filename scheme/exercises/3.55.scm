(version 5)

(exercise "3.55" "The running totals of a stream"
  (about "Each element is the sum of the stream's elements so far.")
  (hints "If you knew the stream of sums, what would you add to it, to get the same stream from its
          second element on?"
         "Give the result a name inside the procedure, so that it can refer to itself.")

  (allow-for-own-streams)
  (ask (partial-sums stream))
  (example (first-of 4 (partial-sums (counting-from 1))) '(1 3 6 10))
  (for-any 20 ((items (list-of 1 6 (between -9 9))) (n (length items)))
    (expect (first-of n (partial-sums (series-with items)))
            (map (lambda (k) (apply + (take items k))) (iota n 1)))))

;;; The worked answer

;; Each sum is the one before it, plus the next element. With a name, the stream uses its own
;; remembered elements. A second call of partial-sums would work them all out again.
(define (partial-sums stream)
  (define sums
    (cons-stream (stream-car stream)
                 (add-streams sums (stream-cdr stream))))
  sums)
