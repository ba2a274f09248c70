;; The plain case: a recursion with no base case.
(define (f n) (+ 1 (f n)))
(f 0)
