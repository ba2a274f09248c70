;;; Section 1.3.4: procedures as returned values.

(define dx .00001)
(define tolerance .00001)

(define (newton-transform g)
  (lambda (x)
    (let* ((here (g x)) (slope (/ (- (g (+ x dx)) here) dx)))
      (- x (/ here slope)))))

(define (fixed-point-of-transform g transform guess) (fixed-point (transform g) guess))
(define (newtons-method g guess) (fixed-point-of-transform g newton-transform guess))
