;;; Finding a formula from measurements.

;; The list (a b) for a measure that is a times (term n), plus b.
(define (coefficients-for term measure)
  (define a (/ (- (measure 5) (measure 4)) (- (term 5) (term 4))))
  (define b (- (measure 4) (* a (term 4))))
  (unless (every (lambda (n) (= (measure n) (+ (* a (term n)) b))) '(2 3 6))
    (error "the measurements do not fit such a formula"))
  (list a b))

(define (coefficients measure) (coefficients-for (lambda (n) n) measure))

(define (next-fibonacci n)
  (if (< n 2) 1 (+ (next-fibonacci (- n 1)) (next-fibonacci (- n 2)))))
