;; Exercise 1.6: a procedure in the place of if evaluates both of its branches.
(define (choose test yes no) (cond (test yes) (else no)))
(define (root-from guess x)
  (choose (< (abs (- (square guess) x)) .001)
          guess
          (root-from (/ (+ guess (/ x guess)) 2) x)))
(root-from 1. 2)
