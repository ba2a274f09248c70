;;; Section 1.2.6: testing for primality.

(define (find-divisor n from)
  (do ((d from (+ d 1)))
      ((or (> (square d) n) (divides? d n)) (if (> (square d) n) n d))))

(define (expmod base power m)
  (if (= power 0)
      1
      (let ((half (expmod base (quotient power 2) m)))
        (remainder (* half half (if (odd? power) base 1)) m))))

(define (fermat-test n)
  (let ((a (+ 1 (random (- n 1))))) (= (expmod a n n) a)))

(define (fast-prime? n times) (every (lambda (try) (fermat-test n)) (iota times)))
