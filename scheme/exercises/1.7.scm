(version 2)

(exercise "1.7" "Square roots that stay accurate for very small and very large numbers"
  (about "Stop improving a guess when the change is a small fraction of the guess.")
  (given (define (improve guess x) (average guess (/ x guess))))
  (either (((header call) ((sqrt x) (sqrt x))
                          ((sqrt-iter guess x) (sqrt-iter 1. x))
                          ((sqrt-iter guess last x) (sqrt-iter 1. x x))
                          ((sqrt-iter guess last x) (sqrt-iter 1. 2. x))))
    (find header)
    (guess "define (sqrt x)"
      (for (((x root) (9 3) (100 10)))
        (example call root (within-percent 3))))
    (beyond-the-text
      (for ((x .0001 1e-20 1e13 3e60))
        (expect call (expt x .5) (within-percent 3)))
      (for-any ((x (* (between 3 9) (expt 10. (between -30 30)))))
        (expect call (expt x .5) (within-percent 3))))))
