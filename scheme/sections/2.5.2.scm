;;; Section 2.5.2: coercion, and the tower of types: integer, rational, real, complex.

(load-section "2.5.1")

;; If there is no method for two arguments, one of them may be coerced to the type of the other.
(define (apply-generic op . arguments)
  (define types (map type-tag arguments))
  (define (coercion from to)
    (and (= (length types) 2)
         (not (eq? (from types) (to types)))
         (get-coercion (from types) (to types))))
  (cond ((get op types) => (lambda (method) (apply method (map contents arguments))))
        ((coercion car cadr)
         =>
         (lambda (coerce) (apply-generic op (coerce (car arguments)) (cadr arguments))))
        ((coercion cadr car)
         =>
         (lambda (coerce) (apply-generic op (car arguments) (coerce (cadr arguments)))))
        (else (error "no method has been put for" op types))))

(define (scheme-number->complex n) (make-complex-from-real-imag (contents n) 0))
(put-coercion 'scheme-number 'complex scheme-number->complex)

;; The contents of an integer or a real are an ordinary number.
(define (make-integer n) (attach-tag 'integer n))
(define (make-real x) (attach-tag 'real x))

(install-arithmetic 'integer + - * quotient)
(install-arithmetic 'real + - * /)
(put 'div '(integer integer) make-rational)
