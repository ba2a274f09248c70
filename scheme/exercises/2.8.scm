(version 5)

(exercise "2.8" "Subtract intervals"
  (about "Give the interval that holds every difference of a number in x and a number in y.")
  (hints "To make a difference as small as it can be, how do you choose each of the two numbers?")

  (ask (sub-interval x y))
  (given "2.1.4")
  (define (bounds i) "the bounds of {i}" (list (lower-bound i) (upper-bound i)))
  (for-any ((a (between -9 9)) (b (+ a (between 1 9))) (c (between -9 9)) (d (+ c (between 1 9))))
    (expect (bounds (sub-interval (make-interval a b) (make-interval c d))) (list (- a d) (- b c))
      (mistake "the least difference comes from the upper bound of what is taken away"
               (list (- a c) (- b d)))))
  (example (bounds (sub-interval (make-interval 5 7) (make-interval 1 2))) '(3 6)))

;;; The worked answer

;; The least difference takes the most from the least, and the greatest takes the least from
;; the most.
(define (sub-interval x y)
  (make-interval (- (lower-bound x) (upper-bound y))
                 (- (upper-bound x) (lower-bound y))))
