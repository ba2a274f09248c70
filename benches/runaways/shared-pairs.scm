;; The error has to show an argument that is 270 million pairs deep.
(define (f l) (f (cons l l)))
(f 0)
