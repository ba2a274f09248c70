(version 5)

(exercise "1.21" "Three smallest divisors"
  (about "Use smallest-divisor, which is predefined, on each of the three numbers, and write down
          what you find.")
  (hints "What does it mean if the smallest divisor of a number is that number itself?")

  (try (smallest-divisor 91) 7)
  (predict of-199
    "What is the smallest divisor of 199?"
    (smallest-divisor 199)
    "(smallest-divisor 199)")
  (predict of-1999 "What is that of 1999?" (smallest-divisor 1999) "(smallest-divisor 1999)")
  (predict of-19999 "What is that of 19999?" (smallest-divisor 19999) "(smallest-divisor 19999)"))

;;; The worked answer

;; The first two are their own smallest divisors, so they are prime. The pattern does not go
;; on.
(define of-199 199)
(define of-1999 1999)
(define of-19999 7)
