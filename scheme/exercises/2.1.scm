(version 5)

(exercise "2.1" "Rational numbers that keep their sign in the numerator"
  (about "Whatever the signs of n and d, the denominator of the result is positive.")
  (hints "Which of the four combinations of signs need any change at all?"
         "Only the sign of d matters. If it is negative, divide both numbers by minus their gcd.")

  (ask (make-rat n d))
  (given "2.1.1")
  (define (parts r) "the numerator and denominator of {r}" (list (numer r) (denom r)))
  (define (or-not-in-lowest-terms got wanted)
    "or the same fraction in other terms"
    (and (exact-positive-integer? (inexact->exact (cadr got)))
         (integer? (car got))
         (= (apply / got) (apply / wanted))))
  (example (parts (make-rat 1 2)) '(1 2))
  (beyond-the-text
    (for-any 60 ((n (between -12 12)) (d (* (between 1 12) (one-of 1 -1))))
      (expect (parts (make-rat n d))
              (list (numerator (/ n d)) (denominator (/ n d)))
              or-not-in-lowest-terms))))

;;; The worked answer

;; gcd is never negative. Giving it the sign of d makes the new denominator positive, and
;; changes the sign of the numerator along with it.
(define (make-rat n d)
  (let ((g (if (< d 0) (- (gcd n d)) (gcd n d))))
    (cons (/ n g) (/ d g))))

(make-rat 2 -4) ; => (-1 . 2)
