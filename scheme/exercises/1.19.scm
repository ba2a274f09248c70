(version 5)

(exercise "1.19" "Fibonacci numbers in a logarithmic number of steps"
  (about "One step takes a and b to bq + aq + ap and bp + aq. Find the p and q that do in one step
          what the old p and q do in two.")
  (hints "Write down the new a and b after one step, and put those into the formulas again. Which of
          the two results is the simpler?"
         "Take the formula for b after two steps, and collect it into (something) b + (something) a.
          Compare that with bp + aq.")

  (ask (fib n))
  (frame (define (fib n)
           (fib-iter 1 0 0 1 n))
         ;; This takes a and b through the step for p and q, so many times.
         (define (fib-iter a b p q times)
           (cond ((= times 0) b)
                 ((even? times) (fib-iter a b <??> <??> (/ times 2)))
                 (else (fib-iter (+ (* q (+ a b)) (* p a)) (+ (* p b) (* q a)) p q (- times 1))))))
  (define (model n) (do ((i 0 (+ i 1)) (a 0 b) (b 1 (+ a b))) ((= i n) a)))
  (for ((n 0 1 2 3 4 5 6 7))
    (expect (fib n) (model n)))
  (example (fib 10) 55)
  (beyond-the-text
    (grows steps logarithmic (n 31 1023) (fib n)))
  (for-any ((n (between 8 200)))
    (expect (fib n) (model n))))

;;; The worked answer

;; After two steps, b has become
;;
;;   (bp + aq) p + (bq + aq + ap) q  =  b (p^2 + q^2) + a (2pq + q^2)
;;
;; That has the form bp' + aq', with p' = p^2 + q^2 and q' = 2pq + q^2. Multiplying out the
;; new a in the same way gives bq' + aq' + ap', so two steps are one step with p' and q'.
(define (fib n)
  (fib-iter 1 0 0 1 n))

(define (fib-iter a b p q times)
  (cond ((= times 0) b)
        ((even? times)
         (fib-iter a b (+ (square p) (square q)) (+ (* 2 p q) (square q)) (/ times 2)))
        (else (fib-iter (+ (* q (+ a b)) (* p a)) (+ (* p b) (* q a)) p q (- times 1)))))
