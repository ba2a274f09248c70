;;; Section 2.5.1: generic arithmetic, installed.

(load-section "2.1.1")
(load-section "2.4.3")

(define (add a b) (apply-generic 'add a b))
(define (sub a b) (apply-generic 'sub a b))
(define (mul a b) (apply-generic 'mul a b))
(define (div a b) (apply-generic 'div a b))

(define (make-scheme-number n) ((get 'make 'scheme-number) n))
(define (make-rational n d) ((get 'make 'rational) n d))
(define (make-complex-from-real-imag x y) ((get 'make-from-real-imag 'complex) x y))
(define (make-complex-from-mag-ang r a) ((get 'make-from-mag-ang 'complex) r a))

;; Each package tags the results of its four operations.
(define (install-arithmetic type . operations)
  (for-each (lambda (name operation)
              (put name (list type type) (lambda (a b) (attach-tag type (operation a b)))))
            '(add sub mul div)
            operations)
  'done)

(define (install-scheme-number-package)
  (put 'make 'scheme-number (lambda (n) (attach-tag 'scheme-number n)))
  (install-arithmetic 'scheme-number + - * /))

(define (install-rational-package)
  (put 'make 'rational (lambda (n d) (attach-tag 'rational (make-rat n d))))
  (install-arithmetic 'rational add-rat sub-rat mul-rat div-rat))

(define (install-complex-package)
  (define (by-parts op)
    (lambda (a b)
      (make-from-real-imag (op (real-part a) (real-part b)) (op (imag-part a) (imag-part b)))))
  (define (by-angles scale turn)
    (lambda (a b)
      (make-from-mag-ang (scale (magnitude a) (magnitude b)) (turn (angle a) (angle b)))))
  (put 'make-from-real-imag 'complex (lambda (x y) (attach-tag 'complex (make-from-real-imag x y))))
  (put 'make-from-mag-ang 'complex (lambda (r a) (attach-tag 'complex (make-from-mag-ang r a))))
  (for-each (lambda (name selector) (put name '(complex) selector))
            '(real-part imag-part magnitude angle)
            (list real-part imag-part magnitude angle))
  (install-arithmetic 'complex (by-parts +) (by-parts -) (by-angles * +) (by-angles / -)))

(install-scheme-number-package)
(install-rational-package)
(install-complex-package)
