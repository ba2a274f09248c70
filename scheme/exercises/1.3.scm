(version 2)

(exercise "1.3" "Add the squares of the larger two of three numbers"
  (about "Of three numbers, leave out the smallest, square the other two, and add.")
  (find (sum-of-larger-squares a b c))
  (define (model a b c) (- (+ (square a) (square b) (square c)) (square (min a b c))))
  (example (sum-of-larger-squares 2 2 2) 8)
  (for ((a 1 2 3) (b 1 2 3) (c 1 2 3))
    (expect (sum-of-larger-squares a b c) (model a b c)))
  (for-any ((a (between -9 9)) (b (between -9 9)) (c (between -9 9)))
    (expect (sum-of-larger-squares a b c) (model a b c))))
