(version 5)

(exercise "2.56" "Differentiate powers"
  (about "The derivative of u^n is n u^(n - 1) times that of u. A power of 0 is 1, and a power of 1
          is its base.")
  (hints "What did the text have to write for products? You need the same four things, and one
          clause."
         "The new clause is a product of three factors, built with make-product. The rules for the
          powers 0 and 1 belong in the constructor.")

  (ask (deriv e x) (make-exponentiation base exponent) (exponentiation? e) (base e) (exponent e))
  (given "2.3.2")
  (define (value e)
    "the value of the formula that {e} gives, where x is 2 and y is 5,"
    (cond ((not (pair? e)) (at-2-and-5 e))
          ((exponentiation? e) (expt (value (base e)) (value (exponent e))))
          (else (at-2-and-5 (cons (car e) (map value (cdr e)))))))
  (example (make-exponentiation 'x 1) 'x)
  (expect (make-exponentiation 'x 0) 1)
  (expect (exponentiation? (make-exponentiation 'x 2)) #t)
  (expect (exponentiation? '(+ x 2)) #f)
  (for-any ((n (between 2 5)) (u (one-of 'x (a-formula 1 2))))
    (expect (value (deriv (make-exponentiation u n) 'x))
            (* n (expt (at-2-and-5 u) (- n 1)) (slope u))
      (mistake "the derivative of the base is left out" (* n (expt (at-2-and-5 u) (- n 1))))))
  (for-any 60 ((e (a-formula 2 2)))
    (expect (value (deriv e 'x)) (slope e)))
  (changes deriv))

;;; The worked answer

(define (exponentiation? e) (and (pair? e) (eq? (car e) '**)))
(define (base e) (cadr e))
(define (exponent e) (caddr e))

;; The simplifying is in the constructor, as it is for sums and products.
(define (make-exponentiation base exponent)
  (cond ((=number? exponent 0) 1)
        ((=number? exponent 1) base)
        (else (list '** base exponent))))

;; The rule holds only if the exponent does not depend on x.
(define (deriv e x)
  (define (product-rule u v) (make-sum (make-product u (deriv v x)) (make-product (deriv u x) v)))
  (cond ((or (number? e) (variable? e)) (if (same-variable? e x) 1 0))
        ((sum? e) (make-sum (deriv (addend e) x) (deriv (augend e) x)))
        ((product? e) (product-rule (multiplier e) (multiplicand e)))
        ((exponentiation? e)
         (make-product (make-product (exponent e)
                                     (make-exponentiation (base e) (make-sum (exponent e) -1)))
                       (deriv (base e) x)))
        (else (error "deriv has no rule for" e))))

(deriv '(** x 3) 'x) ; => (* 3 (** x 2))
