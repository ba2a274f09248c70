(version 4)

(exercise "2.87" "Polynomials that are zero"
  (about "Install =zero? for polynomials. A coefficient may be a polynomial itself."
         "A poly is a polynomial without its tag, and term-list gives its terms.")
  (open-design)
  (reads)
  (given "2.5.3")
  (frame (define (zero-poly? poly) <??>)
         (put '=zero? '(polynomial) zero-poly?))
  (example (=zero? (make-polynomial 'x '((2 1)))) #f)
  (for-any 20 ((coefficients (list-of 0 3 (one-of 0 0 2)))
               (terms (map list (reverse (iota (length coefficients))) coefficients)))
    (expect (=zero? (make-polynomial 'x terms)) (every zero? coefficients))
    (expect (=zero? (make-polynomial 'x (list (list 1 (make-polynomial 'y terms))))) (every zero? coefficients))))
