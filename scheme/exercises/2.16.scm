(version 5)

(exercise "2.16" "Can interval arithmetic be exact?"
  (about "Explain in general why equal formulas may give different intervals. Say whether a package
          could be free of that fault.")
  (hints "Which laws of algebra are used in rewriting a formula? Does x - x = 0 hold for intervals?"
         "A package would have to know which operands are the same quantity, and then find the least
          and the greatest value of a whole formula. How hard is that?")

  (given "2.1.4")
  (try (let ((a (make-interval -1 1))) (mul-interval a a))))

;;; The worked answer

;; Rewriting a formula relies on laws such as x / x = 1 and x (y + z) = xy + xz. Intervals do
;; not obey them, because an interval says what values a quantity may have, and not which
;; quantity it is.
(define x (make-interval -1 1))

;; No square is negative, but each factor is taken to vary by itself.
(mul-interval x x) ; => (-1 . 1)

;; No package that works one operation at a time, on bounds alone, can mend this. One that
;; kept the whole formula would have to find the least and the greatest value of a function of
;; several variables over their ranges. That can be done in special cases, and it can be
;; approximated by cutting the ranges into small pieces. But in general it is a hard problem
;; of optimisation, for which no efficient method is known.
