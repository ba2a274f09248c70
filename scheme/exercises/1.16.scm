(version 2)

(exercise "1.16" "Powers by successive squaring, as an iterative process"
  (about "Take a logarithmic number of steps, and leave no multiplication waiting.")
  (either (((header call) ((fast-expt b n) (fast-expt b n))
                          ((expt-iter b n a) (expt-iter b n 1))
                          ((expt-iter a b n) (expt-iter 1 b n))))
    (find header)
    (guess "define (fast-expt b n)"
      (for (((b n power) (3 1 3) (3 2 9))) (expect call power)))
    (for ((b 2) (n 10)) (example call 1024))
    (for-any ((n (between 0 40)) (b (one-of 2 3 -2 1/2)))
      (expect call (expt b n)))
    (for ((b 2))
      (beyond-the-text
        (grows depth constant (n 7 4095) call)
        (grows steps logarithmic (n 63 4095) call)))))
