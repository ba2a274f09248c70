(version 2)

(exercise "1.45" "Roots of any degree, by repeated damping"
  (about "Find a fixed point of y -> x / y^(n - 1), damped as often as it needs to converge.")
  (find (nth-root x n))
  (given "1.3.4"
         (define (repeated f n) (if (< n 1) identity (compose f (repeated f (- n 1))))))
  (either ((call (nth-root x n) (nth-root n x)))
    (guess "take the number and then the degree"
      (for ((x 9) (n 2)) (example call 3 (within .01))))
    (for (((x n) (81 4) (6561 8) (43046721 16)))
      (expect call 3 (within .01)))
    (for-any 15 ((n (between 2 12)) (root (between 2 4)) (x (expt root n)))
      (expect call root (within .01)))))
