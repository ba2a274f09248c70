(version 5)

(exercise "2.87" "Polynomials that are zero"
  (about "Install =zero? for polynomials. A coefficient may be a polynomial itself. A poly is a
          polynomial without its tag, and term-list gives its terms.")
  (hints "Is a polynomial zero only if it has no terms? What if a term's coefficient is itself
          zero?"
         "Go down the terms, and ask the generic =zero? about each coefficient. That deals with
          polynomials inside polynomials.")

  (open-design)
  (reads)
  (given "2.5.3")
  (frame (define (zero-poly? poly) <??>)
         (put '=zero? '(polynomial) zero-poly?))
  (example (=zero? (make-polynomial 'x '((2 1)))) #f)
  (for-any 20 ((coefficients (list-of 0 3 (one-of 0 0 2)))
               (terms (map list (reverse (iota (length coefficients))) coefficients)))
    (expect (=zero? (make-polynomial 'x terms)) (every zero? coefficients))
    (expect (=zero? (make-polynomial 'x (list (list 1 (make-polynomial 'y terms)))))
            (every zero? coefficients))))

;;; The worked answer

;; =zero? is generic, so it comes back here for a coefficient that is a polynomial.
(define (zero-poly? poly)
  (define (all-zero? terms)
    (or (empty-termlist? terms)
        (and (=zero? (coeff (first-term terms)))
             (all-zero? (rest-terms terms)))))
  (all-zero? (term-list poly)))

(put '=zero? '(polynomial) zero-poly?)
