;;; The numbers of the tower of types in section 2.5.2.

;; The real part and the imaginary part.
(define (parts-of x)
  "the real and imaginary parts of {x}"
  (case (type-tag x)
    ((complex) (list (real-part x) (imag-part x)))
    ((rational) (list (/ (numer (contents x)) (denom (contents x))) 0))
    (else (list (contents x) 0))))

(define (type-and-parts x)
  "the type and the real and imaginary parts of {x}"
  (cons (type-tag x) (parts-of x)))

(define (a-tower-number)
  (let ((n (between 1 9)))
    (code (one-of `(make-integer ,n) `(make-rational ,n 2) `(make-real ,(/ n 4.))
                  `(make-complex-from-real-imag ,n 3)))))
