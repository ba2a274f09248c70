(version 2)

(exercise "1.40" "A cubic, as a procedure for Newton's method"
  (about "Give the procedure of x that computes x^3 + a x^2 + b x + c.")
  (ask (cubic a b c))
  (given "1.3.4")
  (for-any ((x (between -5 5)) (a (between -5 5)) (b (between -5 5)) (c (between -5 5)))
    (expect ((cubic a b c) x) (+ (* x x x) (* a x x) (* b x) c)))
  (example ((cubic 2 3 5) 10) 1235))
