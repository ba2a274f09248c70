;; The collector meets a pair to come back to at every level.
(define (f l n) (f (cons l (list n)) (+ n 1)))
(f 0 0)
