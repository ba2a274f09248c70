(version 5)

(exercise "2.92" "Polynomials in different variables"
  (about "Put the variables in an order, so that polynomials in different variables can be added and
          multiplied.")
  (hints "A polynomial in y does not depend on x. So what is it, as a polynomial in x?"
         "It is a constant term. Keep the earlier variable outermost, and wrap the other polynomial
          as a coefficient. You will then need to add and multiply a number and a polynomial too.")

  (given "2.5.3")
  (continues "2.87")
  (try (add (make-polynomial 'x '((1 1))) (make-polynomial 'y '((1 1))))))

;;; The worked answer

;; Every polynomial is kept in one form: its coefficients have only variables that come later
;; in the alphabet. Sums and products of such polynomials have that form too. One that does
;; not can be brought into it by building it with add and mul.
(define (before? a b)
  (string<? (symbol->string a) (symbol->string b)))

(define (constant-in name value)
  (make-poly name (adjoin-term (make-term 0 value) (the-empty-termlist))))

(define (install-mixed name combine)
  (define (tag poly) (attach-tag 'polynomial poly))
  ;; The polynomial in the later variable is a constant, as far as the other can see.
  (define (two-polys p q)
    (cond ((same-variable? (variable p) (variable q)) (tag (combine p q)))
          ((before? (variable p) (variable q)) (with-constant p (tag q)))
          (else (with-constant q (tag p)))))
  (define (with-constant p value)
    (tag (combine p (constant-in (variable p) value))))
  (put name '(polynomial polynomial) two-polys)
  (put name '(polynomial scheme-number) with-constant)
  (put name '(scheme-number polynomial) (lambda (n p) (with-constant p n))))

(install-mixed 'add add-poly)
(install-mixed 'mul mul-poly)

(define x (make-polynomial 'x '((1 1))))
(define y (make-polynomial 'y '((1 1))))

(add y x) ; => (polynomial x (1 1) (0 (polynomial y (1 1))))
(equal? (mul (add x y) (add y 1)) (add (mul y (add x 1)) (add x (mul y y)))) ; => #t
