(version 5)

(exercise "2.48" "Segments as two vectors"
  (about "A segment is the vector to its start and the vector to its end.")
  (hints "Does a segment need to know anything about its two vectors?")

  (ask (make-segment start end) (start-segment s) (end-segment s))
  (example (coordinates (start-segment (make-segment (make-vect 1 2) (make-vect 3 5)))) '(1 2))
  (for-any 10 ((a (between 1 9)) (b (between -9 9)) (c (between 10 19)) (d (between -9 9)))
    (expect (coordinates (start-segment (make-segment (make-vect a b) (make-vect c d)))) (list a b))
    (expect (coordinates (end-segment (make-segment (make-vect a b) (make-vect c d)))) (list c d))))

;;; The worked answer

;; A segment only holds its two vectors, so it works with any representation of them.
(define (make-segment start end) (cons start end))
(define (start-segment s) (car s))
(define (end-segment s) (cdr s))
