;; A recursion with no base case, in the evaluator of section 5.4.
(load-section "5.4")
(interpret '(define (climb n) (+ 1 (climb (+ n 1)))))
(interpret '(climb 1))
