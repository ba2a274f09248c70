;;; Section 3.5.3: exploiting the stream paradigm.

(define (merge a b)
  (cond ((stream-null? a) b)
        ((stream-null? b) a)
        ((> (stream-car a) (stream-car b)) (merge b a))
        (else (cons-stream (stream-car a)
                           (merge (stream-cdr a)
                                  (if (= (stream-car a) (stream-car b)) (stream-cdr b) b))))))

(define (sqrt-improve guess x) (average guess (/ x guess)))
(define (sqrt-stream x)
  (let from ((guess 1.)) (cons-stream guess (from (sqrt-improve guess x)))))

(define (euler-transform s)
  (let ((a (stream-ref s 0)) (b (stream-ref s 1)) (c (stream-ref s 2)))
    (cons-stream (- c (/ (square (- c b)) (+ a (* -2 b) c))) (euler-transform (stream-cdr s)))))
(define (make-tableau transform s) (cons-stream s (make-tableau transform (transform s))))
(define (accelerated-sequence transform s) (stream-map stream-car (make-tableau transform s)))

(define (pairs s t)
  (let ((row (stream-map (lambda (y) (list (stream-car s) y)) t)))
    (cons-stream (stream-car row)
                 (interleave (stream-cdr row) (pairs (stream-cdr s) (stream-cdr t))))))

(define (integral integrand initial dt)
  (cons-stream initial
               (integral (stream-cdr integrand) (+ initial (* dt (stream-car integrand))) dt)))

(define (sign-change-detector now before)
  (- (if (< before 0) 1 0) (if (< now 0) 1 0)))
