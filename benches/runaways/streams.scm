;; A stream that is defined by cons, which does not wait.
(define (from n) (cons n (stream-map - (from (+ n 1)))))
(from 1)
