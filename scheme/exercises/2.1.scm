(version 2)

(exercise "2.1" "Rational numbers that keep their sign in the numerator"
  (about "Whatever the signs of n and d, the denominator of the result is positive.")
  (ask (make-rat n d))
  (given "2.1.1")
  (define (parts r) "reading the numerator and denominator of {r}" (list (numer r) (denom r)))
  (define (or-not-in-lowest-terms got wanted)
    (and (exact-positive-integer? (inexact->exact (cadr got)))
         (integer? (car got))
         (= (apply / got) (apply / wanted))))
  (example (parts (make-rat 1 2)) '(1 2))
  (beyond-the-text
    (for-any 60 ((n (between -12 12)) (d (* (between 1 12) (one-of 1 -1))))
      (expect (parts (make-rat n d)) (list (numerator (/ n d)) (denominator (/ n d))) or-not-in-lowest-terms))))
