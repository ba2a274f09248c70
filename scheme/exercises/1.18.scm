(version 5)

(exercise "1.18" "Multiplication by doubling and halving, as an iterative process"
  (about "As in exercise 1.17, but leave no addition waiting.")
  (hints "In exercise 1.16 the product a b^n stayed the same. What can stay the same here?"
         "Keep total + a b unchanged. Double a while you halve b, or move one a into the total.")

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

;;; The worked answer

;; The sum total + a b is the same at every step. It starts as a b, and when b is 0 it is just
;; the total.
(define (fast-times a b)
  (define (iter total a b)
    (cond ((= b 0) total)
          ((even? b) (iter total (double a) (halve b)))
          (else (iter (+ total a) a (- b 1)))))
  (iter 0 a b))
