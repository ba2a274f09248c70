;;; Section 2.4.3: complex numbers in two representations, installed.

(define (real-part z) (apply-generic 'real-part z))
(define (imag-part z) (apply-generic 'imag-part z))
(define (magnitude z) (apply-generic 'magnitude z))
(define (angle z) (apply-generic 'angle z))
(define (make-from-real-imag x y) ((get 'make-from-real-imag 'rectangular) x y))
(define (make-from-mag-ang r a) ((get 'make-from-mag-ang 'polar) r a))

(define (install-rectangular-package)
  (put 'make-from-real-imag 'rectangular (lambda (x y) (attach-tag 'rectangular (cons x y))))
  (put 'real-part '(rectangular) car)
  (put 'imag-part '(rectangular) cdr)
  (put 'magnitude '(rectangular) (lambda (z) (sqrt (+ (square (car z)) (square (cdr z))))))
  (put 'angle '(rectangular) (lambda (z) (atan (cdr z) (car z))))
  'done)

(define (install-polar-package)
  (put 'make-from-mag-ang 'polar (lambda (r a) (attach-tag 'polar (cons r a))))
  (put 'real-part '(polar) (lambda (z) (* (car z) (cos (cdr z)))))
  (put 'imag-part '(polar) (lambda (z) (* (car z) (sin (cdr z)))))
  (put 'magnitude '(polar) car)
  (put 'angle '(polar) cdr)
  'done)

(install-rectangular-package)
(install-polar-package)
