(version 5)

(exercise "1.7" "Square roots that stay accurate for very small and very large numbers"
  (about "Stop improving a guess when the change is a small fraction of the guess. In a comment,
          show how the text's test fails for a very small number, and for a very large one.")
  (hints "How large is the text's tolerance, compared with a number such as .0000001? How far apart
          are neighbouring floats near 1e13?"
         "Compare a guess with the improved guess. Stop when their difference, divided by the guess,
          is small.")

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

;;; The worked answer

;; The text's test allows the square of the guess to be off by .001. For a tiny x that is far
;; more than x itself, so a poor guess is accepted: the root of .0001 comes out as about .032,
;; and not .01. For a huge x, neighbouring floats are more than .001 apart, so the test may
;; never be met. With 1e13 the search does not end.
;;
;; A test on the relative change means the same at every scale, so it does better on both.
(define (close? guess better)
  (< (abs (- better guess)) (* .0001 guess)))

(define (sqrt x)
  (define (try guess)
    (if (close? guess (improve guess x))
        (improve guess x)
        (try (improve guess x))))
  (try 1.))

(< (abs (- (sqrt .0001) .01)) 1e-9) ; => #t
(round (sqrt 1e13)) ; => 3162278.
