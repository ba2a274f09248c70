(version 5)

(exercise "1.17" "Multiplication by doubling and halving"
  (about "Multiply whole numbers in a logarithmic number of steps, with only +, double and halve.")
  (hints "fast-expt builds powers out of multiplication and squaring. What stands to multiplication
          as those two stand to powers?"
         "If b is even, a times b is twice a times half of b. If b is odd, take one a out and add
          it.")

  (find (fast-times a b))
  (given (define (double x) (+ x x))
         (define (halve x) (/ x 2)))
  (expect (fast-times 1 1) 1)
  (example (fast-times 5 12) 60)
  (for-any ((a (between 0 50)) (b (between 0 50)))
    (expect (fast-times a b) (* a b)))
  (beyond-the-text
    (grows steps logarithmic (n 63 4095) (fast-times n n))))

;;; The worked answer

;; This is fast-expt with + for *, double for square, and 0 for 1. At least every second call
;; halves b, so the steps are logarithmic.
(define (fast-times a b)
  (cond ((= b 0) 0)
        ((even? b) (double (fast-times a (halve b))))
        (else (+ a (fast-times a (- b 1))))))
