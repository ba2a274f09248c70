(version 5)

(exercise "1.45" "Roots of any degree, by repeated damping"
  (about "Find a fixed point of y -> x / y^(n - 1), damped as often as it needs to converge.")
  (hints "Make a table of the fewest dampings that work, for n from 2 to 16 or so. Ctrl-C stops a
          search that does not end. Where does the number go up?"
         "One more damping is needed each time that n reaches a power of 2. So the number is a
          logarithm, rounded down.")

  (find (nth-root x n))
  (given "1.3.4")
  (continues "1.43")
  (either ((call (nth-root x n) (nth-root n x)))
    (guess "take the number and then the degree"
      (for ((x 9) (n 2)) (example call 3 (within .01))))
    (for (((x n) (81 4) (6561 8) (43046721 16)))
      (expect call 3 (within .01)))
    (for-any 15 ((n (between 2 12)) (root (between 2 4)) (x (expt root n)))
      (expect call root (within .01)))))

;;; The worked answer

;; Experiment shows that 1 damping serves for n up to 3, 2 for n up to 7, and 3 for n up to
;; 15. So the number is how often n can be halved before it is less than 2.
(define (dampings n)
  (if (< n 2)
      0
      (+ 1 (dampings (/ n 2)))))

(define (nth-root x n)
  (if (= n 1)
      x
      (fixed-point ((repeated average-damp (dampings n))
                    (lambda (y) (/ x (expt y (- n 1)))))
                   1.)))
