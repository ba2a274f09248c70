;;; Section 2.5.3: polynomials, installed. A term list has (order coefficient) terms, highest order
;;; first.

(load-section "2.5.1")

;; As exercise 2.78 arranges, an ordinary number needs no tag, so it can be a coefficient as it is.
(define (attach-tag tag contents) (if (eq? tag 'scheme-number) contents (cons tag contents)))
(define (type-tag datum)
  (cond ((number? datum) 'scheme-number)
        ((pair? datum) (car datum))
        (else (error "this has no type tag:" datum))))
(define (contents datum) (if (number? datum) datum (cdr datum)))

(define (=zero? x) (apply-generic '=zero? x))
(put '=zero? '(scheme-number) zero?)
(put '=zero? '(rational) (lambda (r) (zero? (numer r))))
(put '=zero? '(complex) (lambda (z) (zero? (magnitude z))))

(define (make-term order coefficient) (list order coefficient))
(define (order term) (car term))
(define (coeff term) (cadr term))

(define (the-empty-termlist) '())
(define (empty-termlist? terms) (null? terms))
(define (first-term terms) (car terms))
(define (rest-terms terms) (cdr terms))
(define (adjoin-term term terms) (if (=zero? (coeff term)) terms (cons term terms)))

(define (add-terms these those)
  (cond ((empty-termlist? these) those)
        ((empty-termlist? those) these)
        (else (let ((this (first-term these)) (that (first-term those)))
                (cond ((= (order this) (order that))
                       (adjoin-term (make-term (order this) (add (coeff this) (coeff that)))
                                    (add-terms (rest-terms these) (rest-terms those))))
                      ((> (order this) (order that))
                       (adjoin-term this (add-terms (rest-terms these) those)))
                      (else (add-terms those these)))))))

(define (mul-term-by-all-terms term terms)
  (define (times other) (make-term (+ (order term) (order other)) (mul (coeff term) (coeff other))))
  (if (empty-termlist? terms)
      terms
      (adjoin-term (times (first-term terms)) (mul-term-by-all-terms term (rest-terms terms)))))

(define (mul-terms these those)
  (if (empty-termlist? these)
      these
      (add-terms (mul-term-by-all-terms (first-term these) those)
                 (mul-terms (rest-terms these) those))))

;; A poly is a polynomial without its tag.
(define (make-poly variable terms) (cons variable terms))
(define (variable poly) (car poly))
(define (term-list poly) (cdr poly))
(define (same-variable? a b) (and (symbol? a) (eq? a b)))

(define (combine-polys combine-terms p q)
  (if (same-variable? (variable p) (variable q))
      (make-poly (variable p) (combine-terms (term-list p) (term-list q)))
      (error "these polynomials are in different variables:" (variable p) (variable q))))
(define (add-poly p q) (combine-polys add-terms p q))
(define (mul-poly p q) (combine-polys mul-terms p q))

(define (install-polynomial-package)
  (define (tag poly) (attach-tag 'polynomial poly))
  (put 'make 'polynomial (lambda (variable terms) (tag (make-poly variable terms))))
  (put 'add '(polynomial polynomial) (lambda (p q) (tag (add-poly p q))))
  (put 'mul '(polynomial polynomial) (lambda (p q) (tag (mul-poly p q))))
  'done)

(define (make-polynomial variable terms) ((get 'make 'polynomial) variable terms))

(install-polynomial-package)
