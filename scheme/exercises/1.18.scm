(version 2)

(exercise "1.18" "Multiplication by doubling and halving, as an iterative process"
  (about "As in exercise 1.17, but leave no addition waiting.")
  (find (fast-times a b))
  (given (define (double x) (+ x x))
         (define (halve x) (/ x 2)))
  (expect (fast-times 1 1) 1)
  (example (fast-times 5 12) 60)
  (for-any ((a (between 0 50)) (b (between 0 50)))
    (expect (fast-times a b) (* a b)))
  (beyond-the-text
    (grows depth constant (n 7 4095) (fast-times n n))
    (grows steps logarithmic (n 63 4095) (fast-times n n))))
