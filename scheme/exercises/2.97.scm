(version 5)

(exercise "2.97" "Rational functions in their lowest terms"
  (about "reduce-terms and reduce-poly each give a list of two: the numerator and the denominator in
          their lowest terms. The generic reduce does the same for two polynomials or two ordinary
          numbers, and make-rat calls it.")
  (hints "The text gives the algorithm in three steps, just before the exercise. Which of them do
          you have procedures for?"
         "Multiply both term lists by the same integerizing factor, so that their ratio stays. At
          the end, divide by one common factor of all the coefficients of both.")

  (open-design)
  (given "2.5.3")
  (continues "2.96" "2.93")
  ;; Both parts may have the opposite sign.
  (define (or-both-negated got wanted)
    "or both of those negated"
    (define (negated terms) (map (lambda (term) (list (car term) (- (cadr term)))) terms))
    (member got (list wanted (map negated wanted))))
  (define (terms-of r)
    "the terms of the numerator and denominator of {r}"
    (map (lambda (part) (term-list (contents (part (contents r))))) (list numer denom)))
  (define (over n d)
    "(make-rational (make-polynomial 'x {n}) (make-polynomial 'x {d}))"
    (make-rational (make-polynomial 'x n) (make-polynomial 'x d)))
  (part "part a"
    (ask (reduce-terms n d) (reduce-poly n d))
    (example (reduce-terms '((2 1) (0 -1)) '((1 1) (0 1)))
             '(((1 1) (0 -1)) ((0 1)))
             or-both-negated)
    (expect (reduce-terms '((2 4) (1 2)) '((1 12) (0 6))) '(((1 1)) ((0 3))) or-both-negated)
    (expect (map variable (reduce-poly (make-poly 'y '((2 1))) (make-poly 'y '((1 1))))) '(y y)))
  (part "part b"
    (ask (reduce n d) (make-rat n d))
    (expect (reduce 4 6) '(2 3))
    (expect (terms-of (add (over '((1 1) (0 1)) '((3 1) (0 -1))) (over '((1 1)) '((2 1) (0 -1)))))
            '(((3 1) (2 2) (1 3) (0 1)) ((4 1) (3 1) (1 -1) (0 -1)))
            or-both-negated)))

;;; The worked answer

;; Both parts are always multiplied or divided by the same thing, so their ratio never
;; changes.
(define (reduce-terms n d)
  (let ((g (gcd-terms n d)))
    (let ((factor (integerizing-factor (max (order (first-term n)) (order (first-term d))) g)))
      (let ((nn (car (div-terms (scale-terms factor n) g)))
            (dd (car (div-terms (scale-terms factor d) g))))
        (let ((shrink (/ 1 (common-factor (append nn dd)))))
          (list (scale-terms shrink nn) (scale-terms shrink dd)))))))

(define (reduce-poly n d)
  (if (same-variable? (variable n) (variable d))
      (map (lambda (terms) (make-poly (variable n) terms))
           (reduce-terms (term-list n) (term-list d)))
      (error "these polynomials are in different variables:" (variable n) (variable d))))

(define (reduce n d) (apply-generic 'reduce n d))

(put 'reduce '(scheme-number scheme-number)
     (lambda (n d) (list (/ n (gcd n d)) (/ d (gcd n d)))))
(put 'reduce '(polynomial polynomial)
     (lambda (n d) (map (lambda (p) (attach-tag 'polynomial p)) (reduce-poly n d))))

(define (make-rat n d)
  (let ((reduced (reduce n d)))
    (cons (car reduced) (cadr reduced))))
