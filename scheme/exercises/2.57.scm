(version 5)

(exercise "2.57" "Differentiate sums and products of any number of terms"
  (about "Leave deriv as it is. The augend of a long sum is the sum of all its terms but the
          first.")
  (hints "deriv takes a sum to have two parts. What is the second part of (+ a b c)?"
         "If only one term is left, give that term. Otherwise put the operator back in front of
          those that are left.")

  (ask (augend sum) (multiplicand product))
  (given "2.3.2")
  (for-any 20 ((e (a-formula 2 2)))
    (expect (at-2-and-5 (deriv e 'x)) (slope e)))
  (beyond-the-text
    (example (at-2-and-5 (deriv '(* x x x) 'x)) 12))
  (expect (at-2-and-5 (augend '(+ x y 3))) 8)
  (for-any 60 ((e (a-formula 2 5)))
    (expect (at-2-and-5 (deriv e 'x)) (slope e))))

;;; The worked answer

;; A long sum is its first term plus a shorter sum, so deriv never needs to know that there
;; are more than two.
(define (all-but-first e)
  (if (null? (cdddr e))
      (caddr e)
      (cons (car e) (cddr e))))

(define (augend sum) (all-but-first sum))
(define (multiplicand product) (all-but-first product))

(deriv '(* x y (+ x 3)) 'x) ; => (+ (* x y) (* y (+ x 3)))
