(version 5)

(exercise "1.16" "Powers by successive squaring, as an iterative process"
  (about "Take a logarithmic number of steps, and leave no multiplication waiting.")
  (hints "The product a b^n is to stay the same. If n is even, how can you halve n and keep that
          product?"
         "For an even n, square the base and halve the exponent. For an odd n, move one factor of b
          into a.")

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

;;; The worked answer

;; The product a b^n is the same at every step. It starts as b^n, and when n is 0 it is just
;; a. At least every second step halves n, so the steps are logarithmic.
(define (fast-expt b n)
  (define (iter a b n)
    (cond ((= n 0) a)
          ((even? n) (iter a (square b) (/ n 2)))
          (else (iter (* a b) b (- n 1)))))
  (iter 1 b n))
