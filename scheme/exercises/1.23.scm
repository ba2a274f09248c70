(version 5)

(exercise "1.23" "Look for a divisor among 2 and the odd numbers only"
  (about "Write next, which gives the next divisor to try, and write a smallest-divisor that uses
          it. Then time it against the old one, on large primes, and explain the ratio in a
          comment.")
  (hints "After 2, which divisors can never be the smallest?"
         "Only the step from one divisor to the next changes. For the timing, ask what each step now
          does that it did not do before.")

  (ask (next divisor))
  (given "1.2.6" smallest-divisor)
  (frame (define (next divisor)
           <??>)
         (define (smallest-divisor n)
           <??>))
  (example (next 2) 3)
  (for-any 15 ((d (+ 1 (* 2 (between 1 50)))))
    (expect (next d) (+ d 2)))
  (for-any ((n (* (between 2 30) (one-of 1 3 7 13))))
    (expect (smallest-divisor n) (find (lambda (d) (divides? d n)) (iota n 2)))))

;;; The worked answer

(define (next divisor)
  (if (= divisor 2) 3 (+ divisor 2)))

(define (smallest-divisor n)
  (define (try divisor)
    (cond ((> (square divisor) n) n)
          ((divides? divisor n) divisor)
          (else (try (next divisor)))))
  (try 2))

;; For the prime 1000003 this tries 500 divisors, where the old one tries 999. The time need
;; not quite be halved, since each step now makes a call and a test that it did not make
;; before. How much those cost depends on the interpreter.
