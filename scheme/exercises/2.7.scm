(version 5)

(exercise "2.7" "The bounds of an interval"
  (about "make-interval makes a pair of the lower bound and the upper one.")
  (hints "Which part of the pair does make-interval put each bound in?")

  (ask (lower-bound i) (upper-bound i))
  (given "2.1.4")
  (example (lower-bound (make-interval 1 2)) 1)
  (for-any 15 ((low (between -9 9)) (high (+ low (between 1 9))))
    (expect (lower-bound (make-interval low high)) low)
    (expect (upper-bound (make-interval low high)) high)))

;;; The worked answer

;; The text always gives make-interval the lower bound first.
(define (lower-bound i) (car i))
(define (upper-bound i) (cdr i))
