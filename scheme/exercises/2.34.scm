(version 5)

(exercise "2.34" "Evaluate a polynomial by Horner's rule"
  (about "The coefficients start with that of x^0.")
  (hints "higher-terms is already the value of a polynomial. Which one?")

  (ask (horner-eval x coefficients))
  (frame (define (horner-eval x coefficients)
           (accumulate (lambda (coefficient higher-terms) <??>) 0 coefficients)))
  (define (value x terms)
    (apply + (map (lambda (a k) (* a (expt x k))) terms (iota (length terms)))))
  (for-any ((terms (list-of 1 6 (between -5 9))) (x (one-of 2 -3 10 0)))
    (expect (horner-eval x terms) (value x terms)
      (mistake "the coefficients are taken from the highest power down" (value x (reverse terms)))))
  (example (horner-eval 10 '(3 2 1)) 123)
  (uses horner-eval accumulate folds?))

;;; The worked answer

;; higher-terms is the value of the polynomial that the later coefficients make. Multiplying
;; it by x raises each of its powers by one, which makes room for this coefficient.
(define (horner-eval x coefficients)
  (accumulate (lambda (coefficient higher-terms) (+ coefficient (* x higher-terms)))
              0
              coefficients))

(horner-eval 2 (list 1 3 0 5 0 1)) ; => 79
