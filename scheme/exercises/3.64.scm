(version 5)

(exercise "3.64" "Follow a stream until two elements are close"
  (about "Find the first two neighbours that differ by less than the tolerance, and give the
          second.")
  (hints "Each step needs two elements. By how many should the stream move on, if they are not close
          enough?")

  (allow-for-own-streams)
  (ask (stream-limit stream tolerance))
  (define (close-pair items tolerance)
    (if (< (abs (- (car items) (cadr items))) tolerance) items (close-pair (cdr items) tolerance)))
  (for-any ((items (append (some-of 1 6 '(9 5 3 2 20 7 14)) '(30 30.25)))
            (tolerance (one-of .5 1 2 4)))
    (expect (stream-limit (series-with items) tolerance) (cadr (close-pair items tolerance))
      (mistake "it gives the first of the two close elements, not the second"
               (car (close-pair items tolerance)))))
  (for ((s (stream-of 5 6 6.5) (stream-of 8 7 6.5)))
    (expect (stream-limit s 1) 6.5))
  (example (stream-limit (stream-of 9 5 3 2.75 2.7) .5) 2.75))

;;; The worked answer

;; The stream moves on by one element, so that every two neighbours are compared.
(define (stream-limit stream tolerance)
  (let ((this (stream-car stream))
        (next (stream-car (stream-cdr stream))))
    (if (< (abs (- this next)) tolerance)
        next
        (stream-limit (stream-cdr stream) tolerance))))
