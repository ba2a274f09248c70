(version 5)

(exercise "1.28" "The Miller-Rabin test, which no composite number fools for long"
  (about "Have expmod notice a square root of 1 other than 1 and n - 1. Try as many bases as times
          says.")
  (hints "Where in expmod is a number squared, and what do you know there that you do not know
          afterwards?"
         "Write a procedure that squares x modulo n, but gives 0 if the result is 1 though x is
          neither 1 nor n - 1. A 0 stays 0 through all the later steps.")

  (given "1.2.6")
  (either (((header one-round surely)
            ((miller-rabin n times) (miller-rabin n 1) (any-pass? (miller-rabin n 20)))
            ((miller-rabin n) (miller-rabin n) (all-pass? (miller-rabin n)))))
    (find header)
    (define-syntax-rule (all-pass? call)
      (begin "whether {call} is true 30 times in a row" (every (lambda (try) call) (iota 30))))
    (define-syntax-rule (any-pass? call)
      (begin "whether {call} is true even once in 100 tries" (any (lambda (try) call) (iota 100))))
    (guess "have it give #t for a prime and #f for any other number"
      (for ((n 13)) (example one-round #t))
      (for ((n 100)) (expect (any-pass? (not one-round)) #t)))
    (for-any 12 ((n (find prime? (iota 100 (between 5 2000)))))
      (expect (all-pass? one-round) #t))
    (for-any 12 ((n (* (one-of 3 5 7 11) (one-of 3 5 7 11 13))))
      (expect (all-pass? one-round) #f))
    (for ((n 9 25 561 1729 56052361 118901521 172947529 3215031751))
      (expect (all-pass? one-round) #f))
    (for ((n 1729)) (expect surely #f))))

;;; The worked answer

;; Modulo a prime, only 1 and n - 1 have the square 1. So any other such number shows that n
;; is not prime. The 0 that reports it stays 0 under all later multiplications.
(define (checked-square x n)
  (define result (remainder (square x) n))
  (if (and (= result 1) (not (= x 1)) (not (= x (- n 1))))
      0
      result))

(define (checked-expmod base power n)
  (cond ((= power 0) 1)
        ((even? power) (checked-square (checked-expmod base (/ power 2) n) n))
        (else (remainder (* base (checked-expmod base (- power 1) n)) n))))

(define (miller-rabin n times)
  (define (passes? a)
    (= (checked-expmod a (- n 1) n) 1))
  (or (= times 0)
      (and (passes? (+ 1 (random (- n 1))))
           (miller-rabin n (- times 1)))))

(miller-rabin 1009 50) ; => #t
(miller-rabin 561 50) ; => #f
