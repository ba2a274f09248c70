;; Nothing here shows that x will get a second value.
(define (inside) (define x (first-mark)) (second-mark) x)
