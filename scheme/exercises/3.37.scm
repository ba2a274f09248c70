(version 5)

(exercise "3.37" "Constraints written as expressions"
  (about "Each gives a new connector, which is constrained to be the result. cv gives a constant
          one.")
  (hints "There is no constraint that subtracts or divides. Is one needed, if a constraint works in
          every direction?"
         "z = x - y says the same as x = y + z.")

  (ask (c- x y) (c* x y) (c/ x y) (cv value))
  (given "3.3.5"
         (define (c+ x y) (let ((sum (make-connector))) (adder x y sum) sum)))
  (expect (get-value (cv 5)) 5)
  (example (get-value (c- (cv 12) (cv 3))) 9)
  (for (((constrained plain) (c- -) (c* *) (c/ /)))
    (for-any 10 ((a (between 1 12)) (b (between 2 9)) (result (plain a b)))
      (expect (get-value (constrained (cv a) (cv b))) result)
      (expect
        (let ((x (make-connector))) (set-value! (constrained x (cv b)) result 'user) (get-value x))
        a))))

;;; The worked answer

;; A constraint has no direction, so a difference is a sum read the other way, and a quotient
;; is a product.
(define (c- x y)
  (let ((z (make-connector)))
    (adder y z x)
    z))

(define (c* x y)
  (let ((z (make-connector)))
    (multiplier x y z)
    z))

(define (c/ x y)
  (let ((z (make-connector)))
    (multiplier y z x)
    z))

(define (cv value)
  (let ((z (make-connector)))
    (constant value z)
    z))

(get-value (c+ (c* (c/ (cv 9) (cv 5)) (cv 100)) (cv 32))) ; => 212
