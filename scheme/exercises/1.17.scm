(version 2)

(exercise "1.17" "Multiplication by doubling and halving"
  (about "Multiply whole numbers in a logarithmic number of steps, with only +, double and halve.")
  (find (fast-times a b))
  (given (define (double x) (+ x x))
         (define (halve x) (/ x 2)))
  (expect (fast-times 1 1) 1)
  (example (fast-times 5 12) 60)
  (for-any ((a (between 0 50)) (b (between 0 50)))
    (expect (fast-times a b) (* a b)))
  (beyond-the-text
    (grows steps logarithmic (n 63 4095) (fast-times n n))))
