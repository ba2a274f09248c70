(version 5)

(exercise "1.35" "The golden ratio as a fixed point"
  (about "Show in a comment that the golden ratio is a fixed point of x -> 1 + 1/x. Then compute it
          with fixed-point, which is predefined.")
  (hints "Which equation defines the golden ratio, in section 1.2.2?"
         "Divide both sides of that equation by x.")

  (open-design)
  (try (fixed-point cos 1.))
  (ask golden-ratio)
  (expect (exact->inexact golden-ratio) 1.618 (within .001))
  (uses golden-ratio fixed-point))

;;; The worked answer

;; The golden ratio satisfies x^2 = x + 1. Dividing by x gives x = 1 + 1/x, which says that
;; the transformation leaves it as it is.
(define golden-ratio
  (fixed-point (lambda (x) (+ 1 (/ 1 x))) 1.))

(< 1.618 golden-ratio 1.6181) ; => #t
