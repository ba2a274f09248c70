(version 5)

(exercise "2.94" "The greatest common divisor of two polynomials"
  (about "Write remainder-terms with your div-terms, and gcd-terms with that. gcd-poly signals an
          error for polys in different variables. greatest-common-divisor is generic, and works on
          polynomials and on ordinary numbers.")
  (hints "Put Euclid's algorithm for integers beside gcd-terms. What stands for zero, and what for
          remainder?"
         "gcd-poly is built as add-poly is. The generic operation needs two entries in the table.")

  (open-design)
  (given "2.5.3")
  (continues "2.91")
  (ask (remainder-terms a b) (gcd-terms a b) (gcd-poly p q) (greatest-common-divisor a b))
  (define (or-a-multiple got wanted)
    "or a multiple of that by a number"
    (define (scaled terms)
      (map (lambda (term) (list (car term) (/ (cadr term) (cadar terms)))) terms))
    (alike? (scaled got) (scaled wanted)))
  (define (terms-of p) "the terms of {p}" (term-list (contents p)))
  (example (remainder-terms '((5 1) (0 -1)) '((2 1) (0 -1))) '((1 1) (0 -1)))
  (expect (gcd-terms '((2 1) (0 -1)) '((1 1) (0 1))) '((1 1) (0 1)) or-a-multiple)
  (expect (refuses? (gcd-poly (make-poly 'x '((1 1))) (make-poly 'y '((1 1))))) #t)
  (expect (greatest-common-divisor 12 18) 6)
  (expect (terms-of (greatest-common-divisor (make-polynomial 'x '((4 1) (3 -1) (2 -2) (1 2)))
                                             (make-polynomial 'x '((3 1) (1 -1)))))
          '((2 1) (1 -1))
          or-a-multiple))

;;; The worked answer

(define (remainder-terms a b)
  (cadr (div-terms a b)))

(define (gcd-terms a b)
  (if (empty-termlist? b)
      a
      (gcd-terms b (remainder-terms a b))))

;; The section's combine-polys checks the variables.
(define (gcd-poly p q)
  (combine-polys gcd-terms p q))

(define (greatest-common-divisor a b)
  (apply-generic 'greatest-common-divisor a b))

(put 'greatest-common-divisor '(scheme-number scheme-number) gcd)
(put 'greatest-common-divisor '(polynomial polynomial)
     (lambda (p q) (attach-tag 'polynomial (gcd-poly p q))))

;; By hand, the book's two polynomials are x (x - 1) (x^2 - 2) and x (x - 1) (x + 1). They
;; share x^2 - x. The program gives its negative, which divides both just as well.
(gcd-terms '((4 1) (3 -1) (2 -2) (1 2)) '((3 1) (1 -1))) ; => ((2 -1) (1 1))
