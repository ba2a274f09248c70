(version 5)

(exercise "1.26" "expmod that calls itself twice"
  (about "Louis has written out the squaring as a product of two calls. Explain why his process
          takes Theta(n) steps, and not Theta(log n).")
  (hints "How many calls does one call make, when the exponent is even?"
         "square evaluates its operand once. Draw the calls of Louis's version as a tree: how deep
          is it, and how wide is its lowest level?")

  (try ",trace (expmod 2 8 5)"
       ",trace (slow-expmod 2 8 5)")
  (given "1.2.6"
         (define (slow-expmod base power m)
           (cond ((zero? power) 1)
                 ((odd? power) (remainder (* base (slow-expmod base (- power 1) m)) m))
                 (else (remainder (* (slow-expmod base (/ power 2) m)
                                     (slow-expmod base (/ power 2) m))
                                  m))))))

;;; The worked answer

;; With square, the half power is computed once and used twice. Louis computes it twice. So
;; each halving of the exponent doubles the number of calls, and a chain of calls becomes a
;; tree. That tree is about log n levels deep, and has twice as many calls on each level, so
;; it has Theta(n) calls in all.
;;
;; For the exponents 64, 128 and 256, his version makes 191, 383 and 767 calls. The section's
;; expmod makes 8, 9 and 10.
