(version 5)

(exercise "2.88" "Subtracting polynomials"
  (about "Install sub for polynomials. A poly is a polynomial without its tag. A generic negation
          may help.")
  (hints "You can already add polynomials. What would you add, in order to subtract?"
         "Negate each coefficient. Since a coefficient may be a polynomial, make negation a generic
          operation.")

  (continues "2.87")
  (open-design)
  (reads)
  (given "2.5.3")
  (frame (define (sub-poly p q) <??>)
         (put 'sub '(polynomial polynomial) (lambda (p q) (attach-tag 'polynomial (sub-poly p q)))))
  (define (terms-with coefficients)
    (filter-not (lambda (term) (zero? (cadr term))) (map list '(2 1 0) coefficients)))
  (example (sub (make-polynomial 'x '((2 5))) (make-polynomial 'x '((2 1) (0 3))))
           '(polynomial x (2 4) (0 -3)))
  (for-any ((these (list-of 3 3 (between 0 3))) (those (list-of 3 3 (between 0 3)))
            (p (terms-with these)) (q (terms-with those)))
    (expect (sub (make-polynomial 'x p) (make-polynomial 'x q))
            `(polynomial x . ,(terms-with (map - these those))))))

;;; The worked answer

;; negate is generic, so it works on coefficients that are polynomials too.
(define (negate x) (apply-generic 'negate x))

(define (negate-terms terms)
  (if (empty-termlist? terms)
      terms
      (let ((term (first-term terms)))
        (adjoin-term (make-term (order term) (negate (coeff term)))
                     (negate-terms (rest-terms terms))))))

(define (negate-poly p)
  (make-poly (variable p) (negate-terms (term-list p))))

(put 'negate '(scheme-number) -)
(put 'negate '(polynomial) (lambda (p) (attach-tag 'polynomial (negate-poly p))))

(define (sub-poly p q)
  (add-poly p (negate-poly q)))

(put 'sub '(polynomial polynomial) (lambda (p q) (attach-tag 'polynomial (sub-poly p q))))
