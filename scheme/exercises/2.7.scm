(version 2)

(exercise "2.7" "The bounds of an interval"
  (about "make-interval makes a pair of the lower bound and the upper one.")
  (ask (lower-bound i) (upper-bound i))
  (given "2.1.4")
  (example (lower-bound (make-interval 1 2)) 1)
  (for-any 15 ((low (between -9 9)) (high (+ low (between 1 9))))
    (expect (lower-bound (make-interval low high)) low)
    (expect (upper-bound (make-interval low high)) high)))
