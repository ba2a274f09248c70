(version 5)

(exercise "2.91" "Dividing polynomials"
  (about "div-terms gives a list of the quotient and the remainder, as term lists. div-poly gives a
          list of two polys, which are polynomials without their tags.")
  (hints "After you have found the first term of the quotient, what is left to be divided?"
         "Subtract that term times the divisor from the dividend, and divide the difference. Its
          remainder is the remainder, and its quotient is the rest of the quotient.")

  (open-design)
  (given "2.5.3")
  (ask (div-terms dividend divisor) (div-poly p q))
  (frame (define (div-terms dividend divisor)
           (if (or (empty-termlist? dividend)
                   (> (order (first-term divisor)) (order (first-term dividend))))
               (list (the-empty-termlist) dividend)
               (let ((top (first-term dividend)) (bottom (first-term divisor)))
                 (let ((term (make-term (- (order top) (order bottom))
                                        (div (coeff top) (coeff bottom)))))
                   (let ((rest-of-result <??>))
                     <??>))))))
  (define (terms-with coefficients)
    (filter-not (lambda (term) (zero? (cadr term)))
                (map list (reverse (iota (length coefficients))) coefficients)))
  (example (div-terms '((5 1) (0 -1)) '((2 1) (0 -1))) '(((3 1) (1 1)) ((1 1) (0 -1))))
  (for-any ((divisor (terms-with (cons (between 1 3) (list-of 2 2 (between -3 3)))))
            (whole (terms-with (list-of 0 3 (between -3 3))))
            (left (terms-with (list-of 0 2 (between -3 3))))
            (dividend (add-terms (mul-terms whole divisor) left)))
    (expect (div-terms dividend divisor) (list whole left)))
  (expect (div-poly (make-poly 'y '((2 1) (0 1))) (make-poly 'y '((1 1))))
          (list (make-poly 'y '((1 1))) (make-poly 'y '((0 1))))))

;;; The worked answer

(define (sub-terms these those)
  (add-terms these (mul-term-by-all-terms (make-term 0 -1) those)))

;; The subtraction removes the dividend's highest term, so the recursion comes to an end.
(define (div-terms dividend divisor)
  (if (or (empty-termlist? dividend)
          (> (order (first-term divisor)) (order (first-term dividend))))
      (list (the-empty-termlist) dividend)
      (let ((top (first-term dividend)) (bottom (first-term divisor)))
        (let ((term (make-term (- (order top) (order bottom)) (div (coeff top) (coeff bottom)))))
          (let ((rest-of-result
                 (div-terms (sub-terms dividend (mul-term-by-all-terms term divisor)) divisor)))
            (list (adjoin-term term (car rest-of-result))
                  (cadr rest-of-result)))))))

(define (div-poly p q)
  (if (same-variable? (variable p) (variable q))
      (map (lambda (terms) (make-poly (variable p) terms))
           (div-terms (term-list p) (term-list q)))
      (error "these polynomials are in different variables:" (variable p) (variable q))))
