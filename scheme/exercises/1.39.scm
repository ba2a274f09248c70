(version 5)

(exercise "1.39" "The tangent by a continued fraction"
  (about "tan x is x / (1 - x^2 / (3 - x^2 / (5 - ...))). Use k terms.")
  (hints "cont-frac only adds. Where can the minus signs go?"
         "Put them into the numerators: the first N is x, and all the others are minus x squared.
          The Ds are the odd numbers.")

  (ask (tan-cf x k))
  (continues "1.37")
  (for-any ((x (* .25 (between -5 12))))
    (expect (tan-cf x 20) (tan x)
      (mistake "the terms after the first must be subtracted"
               (/ (- (exp (* 2 x)) 1) (+ (exp (* 2 x)) 1)))))
  (for ((k 1 2 3))
    (expect (tan-cf 1. k) (list-ref '(1 3/2 14/9) (- k 1))))
  (example (tan-cf 1. 20) 1.5574077))

;;; The worked answer

;; Subtracting a fraction is adding one whose numerator is negative.
(define (tan-cf x k)
  (cont-frac (lambda (i) (if (= i 1) x (- (square x))))
             (lambda (i) (- (* 2 i) 1))
             k))
