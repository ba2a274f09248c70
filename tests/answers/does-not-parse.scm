; verdict: error
(define (safe? k positions)
