(version 5)

(exercise "1.20" "Euclid's algorithm in normal order"
  (about "Write out the process of (gcd 206 40) in normal order, and count the remainders that are
          really computed. Then do the same in applicative order.")
  (hints "In normal order, b stands for an expression that has not been evaluated. Where in the body
          is its value needed?"
         "Each test of b evaluates the whole expression again, and that expression has the two
          earlier ones in it. At the end, a is evaluated too.")

  (with "counting")
  (try ",steps normal (gcd 12 8)")
  (program (define (gcd a b)
             (if (zero? b) a (gcd b (remainder a b)))))
  ;; The same in normal order: each operand is a procedure, which is called wherever it is
  ;; needed.
  (define (lazy-gcd a b)
    (if (zero? (b)) (a) (lazy-gcd b (lambda () (remainder (a) (b))))))
  (predict in-normal-order "How many remainders does (gcd 206 40) compute in normal order?"
    (calls-of remainder (lazy-gcd (const 206) (const 40)))
    ",steps normal (gcd 206 40)")
  (predict in-applicative-order "How many does it compute in applicative order?"
    (calls-of remainder (gcd 206 40))
    ",steps (gcd 206 40)"))

;;; The worked answer

;; In normal order, b is an expression, and it is evaluated afresh at each test. With r for
;; remainder, the values of b after 40 are:
;;
;;   b1 = (r 206 40)     1 remainder
;;   b2 = (r 40 b1)      2 remainders
;;   b3 = (r b1 b2)      4 remainders
;;   b4 = (r b2 b3)      7 remainders
;;
;; Each is tested once, which makes 14. Then b4 is zero, and the result is b3, which takes
;; another 4.
(define in-normal-order 18)

;; In applicative order the calls are (gcd 206 40), (gcd 40 6), (gcd 6 4), (gcd 4 2) and
;; (gcd 2 0), with one remainder between each and the next.
(define in-applicative-order 4)
