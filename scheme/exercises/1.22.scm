(version 5)

(exercise "1.22" "Timing a search for primes"
  (about "(search-for-primes low high) calls timed-prime-test on each odd number from low to high.
          Use it to find the three smallest primes above 1000, and so on, and compare their times
          with what the square root of n predicts."
         "Computers have become faster, so use far larger numbers than the book's for the times.")
  (hints "How do you get from any number to an odd one, and from an odd one to the next?"
         "Write a loop that stops when it is past high. A clause of cond may have several
          expressions, so it can test one number and then go on.")

  (open-design)
  (try (search-for-primes 1000 1020))
  (given "1.2.6"
         ;; This prints n. If n is prime, it also prints the seconds that the test took.
         (define (timed-prime-test n)
           (define (report started)
             (if (prime? n) (display (string " *** " (- (runtime) started)))))
           (newline)
           (display n)
           (report (runtime))))
  (ask (search-for-primes low high))
  (define (tested low high)
    "the numbers that (search-for-primes {low} {high}) gives to timed-prime-test"
    (define seen '())
    (watching 'timed-prime-test
              (lambda (arguments) (set! seen (append seen arguments)))
              (lambda () (search-for-primes low high)))
    seen)
  (example (tested 10 15) '(11 13 15))
  (for-any 20 ((low (between 2 30)) (high (+ low (between 0 9))))
    (expect (tested low high) (filter odd? (range low (+ high 1))))))

;;; The worked answer

(define (search-for-primes low high)
  (cond ((even? low) (search-for-primes (+ low 1) high))
        ((<= low high)
         (timed-prime-test low)
         (search-for-primes (+ low 2) high))))

;; The primes are:
;;
;;   1009 1013 1019
;;   10007 10009 10037
;;   100003 100019 100043
;;   1000003 1000033 1000037
;;
;; Testing a prime n takes about sqrt(n) divisions, so a prime that is 10 times as large
;; should take about 3.2 times as long. At these sizes the times are too short to measure
;; well. Try primes with a dozen digits or more, where the divisions are nearly all of the
;; work.
