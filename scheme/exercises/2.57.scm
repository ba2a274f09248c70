(version 2)

(exercise "2.57" "Differentiate sums and products of any number of terms"
  (about "Leave deriv as it is. The augend of a long sum is the sum of all its terms but the first.")
  (ask (augend sum) (multiplicand product))
  (given "2.3.2")
  (for-any 20 ((e (a-formula 2 2)))
    (expect (at-2-and-5 (deriv e 'x)) (slope e)))
  (beyond-the-text
    (example (at-2-and-5 (deriv '(* x x x) 'x)) 12))
  (expect (at-2-and-5 (augend '(+ x y 3))) 8)
  (for-any 60 ((e (a-formula 2 5)))
    (expect (at-2-and-5 (deriv e 'x)) (slope e))))
