;;; Section 2.1.4: interval arithmetic.

(define (make-interval low high) (cons low high))
(define (lower-bound i) (car i))
(define (upper-bound i) (cdr i))

(define (make-center-width c w) (make-interval (- c w) (+ c w)))
(define (center i) (average (lower-bound i) (upper-bound i)))
(define (width i) (- (upper-bound i) (center i)))

(define (add-interval a b)
  (make-interval (+ (lower-bound a) (lower-bound b)) (+ (upper-bound a) (upper-bound b))))

(define (mul-interval a b)
  (let ((products (flatmap (lambda (x) (list (* x (lower-bound b)) (* x (upper-bound b))))
                           (list (lower-bound a) (upper-bound a)))))
    (make-interval (apply min products) (apply max products))))

(define (div-interval a b)
  (mul-interval a (make-interval (/ 1. (upper-bound b)) (/ 1. (lower-bound b)))))
