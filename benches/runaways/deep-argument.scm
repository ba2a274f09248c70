;; An ordinary error, in a call whose argument is 5 million pairs deep.
(define (f l n) (if (= n 0) (car n) (f (cons l l) (- n 1))))
(f 0 5000000)
