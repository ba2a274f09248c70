(version 2)

(exercise "1.39" "The tangent by a continued fraction"
  (about "tan x is x / (1 - x^2 / (3 - x^2 / (5 - ...))). Use k terms.")
  (ask (tan-cf x k))
  (given (define (cont-frac n d k)
           (fold-right (lambda (i rest) (/ (n i) (+ (d i) rest))) 0 (iota k 1))))
  (for-any ((x (* .25 (between -5 12))))
    (expect (tan-cf x 20) (tan x)
      (mistake "the terms after the first must be subtracted"
               (/ (- (exp (* 2 x)) 1) (+ (exp (* 2 x)) 1)))))
  (for ((k 1 2 3))
    (expect (tan-cf 1. k) (list-ref '(1 3/2 14/9) (- k 1))))
  (example (tan-cf 1. 20) 1.5574077))
