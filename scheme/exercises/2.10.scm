(version 5)

(exercise "2.10" "Refuse to divide by an interval that spans zero"
  (about "Signal an error if y has numbers on both sides of zero. Otherwise divide as before.")
  (hints "What are the signs of the two bounds of an interval that spans zero?")

  (ask (div-interval x y))
  (given "2.1.4")
  (define (bounds i) "the bounds of {i}" (list (lower-bound i) (upper-bound i)))
  (define (extremes . numbers) (list (apply min numbers) (apply max numbers)))
  (example (bounds (div-interval (make-interval 4 8) (make-interval 1 2))) '(2 8))
  (for-any ((a (between -9 9)) (b (+ a (between 1 9))) (width (between 1 4))
            (c (one-of 1 .25 3 (- -.25 width) (- -2 width))) (d (+ c width)))
    (expect (bounds (div-interval (make-interval a b) (make-interval c d)))
            (extremes (/ a c) (/ a d) (/ b c) (/ b d))))
  (beyond-the-text
    (for-any ((c (one-of -1 -.25 -6)) (d (one-of 1 .25 6)))
      (expect (refuses? (div-interval (make-interval 4 8) (make-interval c d))) #t))))

;;; The worked answer

;; A bound that is exactly zero cannot be divided by either, so the test includes it.
(define (spans-zero? i)
  (and (<= (lower-bound i) 0) (>= (upper-bound i) 0)))

(define (div-interval x y)
  (if (spans-zero? y)
      (error "cannot divide by an interval that spans zero:" y)
      (mul-interval x (make-interval (/ 1. (upper-bound y))
                                     (/ 1. (lower-bound y))))))
