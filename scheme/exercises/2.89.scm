(version 5)

(exercise "2.89" "Term lists for dense polynomials"
  (about "Represent a term list by its coefficients alone, from the highest order down, with a 0 for
          each term that is missing. The section's add-terms and mul-terms are to work as they
          are.")
  (hints "If a list holds only coefficients, how can you tell the order of its first term?"
         "The order comes from the length. adjoin-term must first fill the gap with zeros, if the
          new term is more than one order higher.")

  (open-design)
  (given "2.5.3")
  (ask (first-term terms) (adjoin-term term terms))
  (define (value-at-10 coefficients) (fold (lambda (c sum) (+ c (* 10 sum))) 0 coefficients))
  ;; Zeros in front make no difference to a polynomial.
  (define (or-with-zeros-in-front got wanted)
    "with or without zeros in front"
    (equal? (drop-while zero? got) (drop-while zero? wanted)))
  (define (digits n) (if (= n 0) '() (append (digits (quotient n 10)) (list (remainder n 10)))))
  (example (first-term '(5 0 1)) '(2 5))
  (expect (adjoin-term (make-term 3 7) '(1)) '(7 0 0 1))
  (for-any ((p (cons 1 (list-of 0 3 (between 0 1)))) (q (cons 2 (list-of 0 2 (between 0 2)))))
    (expect (add-terms p q) (digits (+ (value-at-10 p) (value-at-10 q))) or-with-zeros-in-front)
    (expect (mul-terms p q) (digits (* (value-at-10 p) (value-at-10 q))) or-with-zeros-in-front)))

;;; The worked answer

;; A term's order is the number of coefficients after it. Terms themselves stay as they were,
;; so add-terms and mul-terms do not notice the change.
(define (first-term terms)
  (make-term (length (rest-terms terms)) (car terms)))

(define (adjoin-term term terms)
  (cond ((=zero? (coeff term)) terms)
        ((= (order term) (length terms)) (cons (coeff term) terms))
        (else (adjoin-term term (cons 0 terms)))))

(mul-terms '(1 1) '(1 -1)) ; => (1 0 -1)
