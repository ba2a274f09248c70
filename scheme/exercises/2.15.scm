(version 5)

(exercise "2.15" "Formulas in which no interval is repeated"
  (about "Eva says that a formula gives tighter bounds if no uncertain quantity is repeated in it,
          and so that par2 is better than par1. Say whether she is right, and why.")
  (hints "When a quantity appears twice, does the arithmetic give both appearances the same value?"
         "Work out the least and the greatest parallel resistance that two resistors can really
          have. Which formula gives just those?")

  (try (par2 (make-center-width 10. .1) (make-center-width 10. .1)))
  (continues "2.14"))

;;; The worked answer

;; She is right. Each operation takes its two operands to vary independently. If no quantity
;; is repeated, they really do, and every value in the result can occur. If one is repeated,
;; the result also covers cases that cannot happen, such as R1 being high above the line and
;; low below it. That interval still holds the true value, but it may be wider than it need
;; be.
;;
;; The parallel resistance grows with each resistor, so its true bounds come from the two
;; lower bounds and from the two upper ones. par2 gives just those.
(define r1 (make-interval 2 4))
(define r2 (make-interval 2 4))

(par2 r1 r2) ; => (1. . 2.)
(par1 r1 r2) ; => (.5 . 4.)
