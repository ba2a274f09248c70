(version 5)

(exercise "2.95" "Fractions that appear in a polynomial's GCD"
  (about "q1 and q2 have the factor p1 in common. Compute their greatest common divisor, and explain
          why it is not p1.")
  (hints "What is the first coefficient of the quotient, in the first division?"
         "Divide each coefficient of the result by the first one, and compare with p1.")

  (given "2.5.3"
         (define p1 (make-polynomial 'x '((2 1) (1 -2) (0 1))))
         (define q1 (mul p1 (make-polynomial 'x '((2 11) (0 7)))))
         (define q2 (mul p1 (make-polynomial 'x '((1 13) (0 5))))))
  (continues "2.94")
  (try ",trace (greatest-common-divisor q1 q2)"))

;;; The worked answer

;; The first division has to divide 11 by 13, and from then on the coefficients are fractions.
(define result (term-list (contents (greatest-common-divisor q1 q2))))

result ; => ((2 1458/169) (1 -2916/169) (0 1458/169))

;; That is p1 times 1458/169. So it is a true common divisor, since a GCD of polynomials is
;; fixed only up to a constant factor. But it takes exact fractions to find it. With floats, a
;; remainder that should be zero might not be.
(equal? result (mul-term-by-all-terms (make-term 0 1458/169) (term-list (contents p1)))) ; => #t
