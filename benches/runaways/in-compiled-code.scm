;; A recursion with no base case, compiled as in section 5.5.
(load-section "5.5")
(compile-and-go
 '(begin (define (climb n) (+ 1 (climb (+ n 1))))
         (climb 1)))
