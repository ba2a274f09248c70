(version 5)

(exercise "2.96" "Pseudodivision"
  (about "For part a, write pseudoremainder-terms, and use it in gcd-terms, so that no fractions
          appear. For part b, have gcd-terms divide the coefficients of its result by their own
          greatest common divisor.")
  (hints "By what number must the dividend be multiplied, so that each step of the long division
          comes out whole?"
         "It is the divisor's first coefficient, to the power of one more than the difference of the
          two orders. mul-term-by-all-terms with a term of order 0 multiplies by a number.")

  (open-design)
  (given "2.5.3")
  (continues "2.94")
  (define (or-its-negative got wanted)
    "or its negative"
    (member got (list wanted (map (lambda (term) (list (car term) (- (cadr term)))) wanted))))
  (part "part a"
    (ask (pseudoremainder-terms a b))
    (example (pseudoremainder-terms '((2 1) (0 1)) '((1 2) (0 1))) '((0 5)))
    (expect (pseudoremainder-terms '((3 1) (0 1)) '((2 3) (1 1))) '((1 1) (0 9))))
  (part "part b"
    (ask (gcd-terms a b))
    (for (((common) ('((2 1) (1 -2) (0 1))) ('((1 2) (0 3))))
          ((these those) ('((2 11) (0 7)) '((1 13) (0 5))) ('((1 2) (0 1)) '((2 3) (0 1)))))
      (expect (gcd-terms (mul-terms common these) (mul-terms common those))
              common
              or-its-negative))))

;;; The worked answer

(define (scale-terms factor terms)
  (mul-term-by-all-terms (make-term 0 factor) terms))

;; The long division has at most this many steps, and each divides once by the divisor's first
;; coefficient.
(define (integerizing-factor dividend-order divisor)
  (let ((steps (+ 1 (- dividend-order (order (first-term divisor))))))
    (expt (coeff (first-term divisor)) (max steps 0))))

(define (pseudoremainder-terms a b)
  (if (empty-termlist? a)
      a
      (remainder-terms (scale-terms (integerizing-factor (order (first-term a)) b) a) b)))

(define (common-factor terms)
  (accumulate gcd 0 (map coeff terms)))

;; For part a alone, the last step would give a as it is.
(define (gcd-terms a b)
  (if (empty-termlist? b)
      (scale-terms (/ 1 (common-factor a)) a)
      (gcd-terms b (pseudoremainder-terms a b))))

(define p1 '((2 1) (1 -2) (0 1)))

(gcd-terms (mul-terms p1 '((2 11) (0 7))) (mul-terms p1 '((1 13) (0 5)))) ; => ((2 1) (1 -2) (0 1))
