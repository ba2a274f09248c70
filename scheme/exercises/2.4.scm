(version 2)

(exercise "2.4" "The cdr of a pair that is a procedure"
  (about "Here the pair of x and y is (lambda (m) (m x y)).")
  (ask (cdr z))
  (for-any 10 ((x (between 1 9)) (y (one-of 10 'b '(c))))
    (expect (cdr (lambda (m) (m x y))) y
      (mistake "it picks the first part" x)))
  (example (cdr (lambda (m) (m 1 2))) 2))
