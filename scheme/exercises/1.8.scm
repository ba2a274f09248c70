(version 5)

(exercise "1.8" "Cube roots by Newton's method"
  (about "If y is a guess at the cube root of x, a better one is a third of x/y^2 + 2y. A negative
          number has a cube root too.")
  (hints "Which parts of the program for square roots know that it is about squares?"
         "Only the improving and the test change. If your test divides by the guess or multiplies by
          it, remember that the guess may be negative.")

  (either (((header call)
            ((cube-root x) (cube-root x))
            ((cube-root-iter guess x) (cube-root-iter 1. x))))
    (find header)
    (for (((x root) (1 1) (8 2)))
      (expect call root (within-percent 2)))
    (for ((x 27)) (example call 3 (within-percent 2)))
    (for-any ((x (between 2 100000)))
      (expect call (expt x 1/3) (within-percent 2)))
    (for (((x root) (-27 -3) (-1000 -10)))
      (expect call root (within-percent 2)))))

;;; The worked answer

;; This is the search for square roots, with another way to improve a guess. The first guess
;; has the sign of x, so that no guess on the way is zero. The test uses abs, since a guess
;; may be negative.
(define (cube-root x)
  (define (improve guess)
    (/ (+ (/ x (square guess)) (* 2 guess)) 3))
  (define (good-enough? guess)
    (< (abs (- (improve guess) guess)) (abs (* .0001 guess))))
  (define (try guess)
    (if (good-enough? guess)
        (improve guess)
        (try (improve guess))))
  (cond ((= x 0) 0)
        ((< x 0) (try -1.))
        (else (try 1.))))

(round (cube-root -27)) ; => -3.
