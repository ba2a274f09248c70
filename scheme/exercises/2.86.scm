(version 5)

(exercise "2.86" "Complex numbers whose parts are generic"
  (about "Install the rectangular, polar and complex packages again, so that the parts of a complex
          number may be any numbers of the tower. You will need generic operations such as sine and
          cosine. Your files for exercises 2.83 and 2.84 are loaded.")
  (hints "Where do the complex packages use +, *, sqrt, sin and the like on the parts?"
         "Put add, mul and so on in those places. For the others, raise the argument to a real, and
          use Scheme's own procedure on its contents.")

  (continues "2.84")
  (given "2.5.2")
  (try (add (make-complex-from-real-imag (make-rational 1 2) (make-integer 1))
            (make-complex-from-real-imag (make-rational 1 3) (make-integer 2)))))

;;; The worked answer

;; These operations have no exact result, so they work on reals, to which any lower number can
;; be raised.
(define (as-real x)
  (if (eq? (type-tag x) 'real)
      (contents x)
      (as-real (raise x))))

(define (sine x) (make-real (sin (as-real x))))
(define (cosine x) (make-real (cos (as-real x))))
(define (square-root x) (make-real (sqrt (as-real x))))
(define (arctangent y x) (make-real (atan (as-real y) (as-real x))))

;; The packages keep their shape. Each operation on a part becomes the generic one.
(put 'magnitude '(rectangular)
     (lambda (z) (square-root (add (mul (car z) (car z)) (mul (cdr z) (cdr z))))))
(put 'angle '(rectangular) (lambda (z) (arctangent (cdr z) (car z))))
(put 'real-part '(polar) (lambda (z) (mul (car z) (cosine (cdr z)))))
(put 'imag-part '(polar) (lambda (z) (mul (car z) (sine (cdr z)))))

(define (by-parts op)
  (lambda (a b)
    (make-from-real-imag (op (real-part a) (real-part b)) (op (imag-part a) (imag-part b)))))

(define (by-angles scale turn)
  (lambda (a b)
    (make-from-mag-ang (scale (magnitude a) (magnitude b)) (turn (angle a) (angle b)))))

(install-arithmetic 'complex (by-parts add) (by-parts sub) (by-angles mul add) (by-angles div sub))

;; The parts must now have tags, so raising a real changes too.
(put 'raise '(real) (lambda (x) (make-complex-from-real-imag (make-real x) (make-integer 0))))

(define z (make-complex-from-real-imag (make-rational 3 2) (make-integer 2)))

(imag-part (add z z)) ; => (integer . 4)
(real-part (add z z)) ; => (rational 3 . 1)
(magnitude z) ; => (real . 2.5)
