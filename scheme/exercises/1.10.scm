(version 5)

(exercise "1.10" "Ackermann's function"
  (about "Predict the three values. Then define f, g and h so that they give (A 0 n), (A 1 n) and
          (A 2 n) for a positive n, without using A. (expt 2 n) is 2 to the power n.")
  (hints "What is (A 0 n)? Use that to see what each step of (A 1 n) does to the value of
          (A 1 (- n 1))."
         "Each level repeats the one below it. Doubling again and again gives a power. What does
          raising 2 to a power, again and again, give?")

  (with "counting")
  (try (A 1 3))
  (program (define (A level n)
             (cond ((zero? n) 0)
                   ((zero? level) (+ n n))
                   ((= n 1) 2)
                   (else (A (- level 1) (A level (- n 1)))))))
  (predict value-1 (A 1 10) ",trace (A 1 10)")
  (predict value-2 (A 2 4) ",trace (A 2 4)")
  (predict value-3 (A 3 3) ",trace (A 3 3)")
  (ask (f n) (g n) (h n))
  (define (uses-no-a? procedure)
    (define calls 0)
    (watching 'A (lambda (arguments) (set! calls (+ calls 1))) (lambda () (procedure 2)))
    (or (= calls 0) (complain "f, g and h are to be written without A")))
  (for (((name level) (f 0) (g 1) (h 2)))
    (for ((n 1 2 3 4)) (expect (name n) (A level n)))
    (expect (uses-no-a? name) #t)))

;;; The worked answer

(define value-1 1024)
(define value-2 65536)

;; (A 3 3) is (A 2 (A 3 2)), and (A 3 2) is 4, so this is the value of (A 2 4) again.
(define value-3 65536)

;; The second clause of A says this outright.
(define (f n) (* 2 n))

;; (g n) is (f (g (- n 1))), so it doubles n times over.
(define (g n) (expt 2 n))

;; (h n) is (g (h (- n 1))), so it is a tower of n twos: 2^(2^(2^...)).
(define (h n)
  (if (= n 1)
      2
      (expt 2 (h (- n 1)))))

(A 3 2) ; => 4
