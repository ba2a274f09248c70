;; A recursion with no base case, in the evaluator of section 4.3.
(load-section "4.3")
(interpret '(define (climb n) (+ 1 (climb (+ n 1)))))
(interpret '(climb 1))
