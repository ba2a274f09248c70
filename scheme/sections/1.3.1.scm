;;; Section 1.3.1: procedures as arguments.

(define (sum term a next b)
  (do ((x a (next x)) (total 0 (+ total (term x)))) ((> x b) total)))

(define (integral f a b dx) (* dx (sum f (+ a (/ dx 2.)) (lambda (x) (+ x dx)) b)))
