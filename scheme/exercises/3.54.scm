(version 5)

(exercise "3.54" "Multiply streams, and the stream of factorials"
  (about "Element n of factorials, counting from 0, is the factorial of n + 1.")
  (hints "By what must each factorial be multiplied, to give the next?")

  (allow-for-own-streams)
  (ask (mul-streams a b) factorials)
  (frame (define factorials (cons-stream 1 (mul-streams <??> <??>))))
  (for-any 15 ((a (list-of 3 3 (between -9 9))) (b (list-of 3 3 (between 1 9))))
    (expect (first-of 3 (mul-streams (series-with a) (series-with b))) (map * a b)))
  (example (first-of 6 factorials) '(1 2 6 24 120 720)
    (mistake "element 0 should be the factorial of 1, not of 0" '(1 1 2 6 24 120))))

;;; The worked answer

(define (mul-streams a b) (stream-map * a b))

;; The rest of the stream is the stream itself, times 2, 3 and so on.
(define factorials (cons-stream 1 (mul-streams factorials (stream-cdr integers))))
