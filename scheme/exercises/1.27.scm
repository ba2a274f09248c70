(version 5)

(exercise "1.27" "Whether a number passes Fermat's test for every base"
  (about "Test whether a^n and a leave the same remainder by n, for every a below n. Try it on the
          Carmichael numbers 561, 1105, 1729, 2465, 2821 and 6601.")
  (hints "How does this differ from fermat-test, which tries one a at random?"
         "Count a up from 1. Give #f at the first a that fails, and #t if a gets to n.")

  (find (passes-fermat? n))
  (given "1.2.6")
  (guess "have it give #t for a number that passes and #f for one that does not"
    (example (passes-fermat? 561) #t)
    (expect (passes-fermat? 100) #f))
  (for ((n 1105 1729 2465))
    (expect (passes-fermat? n) #t))
  ;; These pass for the first few bases.
  (for ((n 341 2701 2257))
    (expect (passes-fermat? n) #f))
  (for-any ((n (* (between 2 20) (between 2 20))))
    (expect (passes-fermat? n) #f)))

;;; The worked answer

(define (passes-fermat? n)
  (define (passes-from? a)
    (or (= a n)
        (and (= (expmod a n n) a)
             (passes-from? (+ a 1)))))
  (passes-from? 1))

;; These pass for every a, and yet none of them is prime.
(and (passes-fermat? 561) (passes-fermat? 1105) (passes-fermat? 1729)) ; => #t
(or (prime? 561) (prime? 1105) (prime? 1729)) ; => #f
