(version 2)

(exercise "3.37" "Constraints written as expressions"
  (about "Each gives a new connector, which is constrained to be the result. cv gives a constant one.")
  (ask (c- x y) (c* x y) (c/ x y) (cv value))
  (given "3.3.5"
         (define (c+ x y) (let ((sum (make-connector))) (adder x y sum) sum)))
  (expect (get-value (cv 5)) 5)
  (example (get-value (c- (cv 12) (cv 3))) 9)
  (for (((constrained plain) (c- -) (c* *) (c/ /)))
    (for-any 10 ((a (between 1 12)) (b (between 2 9)) (result (plain a b)))
      (expect (get-value (constrained (cv a) (cv b))) result)
      (expect (let ((x (make-connector))) (set-value! (constrained x (cv b)) result 'user) (get-value x)) a))))
