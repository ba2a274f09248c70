;;; Section 2.2.3: what is not predefined.

(define (dot-product v w) (apply + (map * v w)))
(define (prime-sum? pair) (prime? (apply + pair)))
(define (make-pair-sum pair) (append pair (list (apply + pair))))
