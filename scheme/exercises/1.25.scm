(version 5)

(exercise "1.25" "expmod without the remainders on the way"
  (about "Alyssa's version computes the whole power, and takes one remainder at the end. Say whether
          it is right, and whether it would serve as well in the Fermat test.")
  (hints "How large do the numbers get on the way, in each version?"
         "The number of multiplications is the same. But a multiplication takes a fixed time only
          while the numbers are small.")

  (try ",time (expmod 12345 100003 100003)"
       ",time (simple-expmod 12345 100003 100003)")
  (given "1.2.6"
         (define (simple-expmod base power m)
           (remainder (expt base power) m))))

;;; The worked answer

;; Her version gives the same values, but it would not serve as well.
(= (simple-expmod 12345 1009 1009) (expmod 12345 1009 1009)) ; => #t

;; expmod takes a remainder after each step, so its numbers are never more than a few times as
;; long as m. Her version builds the whole power first, and the length of that grows in
;; proportion to the exponent. In testing 100003 with the base 12345, that is a number of
;; 409162 digits. Arithmetic on such numbers takes at least as many steps as they have digits,
;; so the test is no longer logarithmic.
