;;; Section 2.1.1: rational numbers.

(define (make-rat n d) (let ((common (gcd n d))) (cons (/ n common) (/ d common))))
(define (numer r) (car r))
(define (denom r) (cdr r))

(define (mul-rat a b) (make-rat (* (numer a) (numer b)) (* (denom a) (denom b))))
(define (div-rat a b) (mul-rat a (make-rat (denom b) (numer b))))
(define (add-rat a b)
  (make-rat (+ (* (numer a) (denom b)) (* (denom a) (numer b))) (* (denom a) (denom b))))
(define (sub-rat a b) (add-rat a (make-rat (- (numer b)) (denom b))))
(define (equal-rat? a b) (zero? (numer (sub-rat a b))))
(define (print-rat r) (printf "~n~a/~a" (numer r) (denom r)))
