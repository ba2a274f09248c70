(version 5)

(exercise "2.14" "Equal formulas that give different intervals"
  (about "Show that par1 and par2 give different intervals. Look at A/A and A/B too, for narrow
          intervals, as a centre and a percentage.")
  (hints "What should a number divided by itself be? What does div-interval give?"
         "Count how often each resistance appears in each formula, and compare that with the
          percentages that come out.")

  (try (par1 (make-center-width 10. .1) (make-center-width 10. .1)))
  (given "2.1.4"
         (define (par1 r1 r2)
           (div-interval (mul-interval r1 r2) (add-interval r1 r2)))
         (define (reciprocal r) (div-interval (make-interval 1 1) r))
         (define (par2 r1 r2)
           (reciprocal (add-interval (reciprocal r1) (reciprocal r2)))))
  (continues "2.12"))

;;; The worked answer

(define a (make-center-percent 10. 1))
(define b (make-center-percent 20. 1))

;; Lem is right. The two formulas are equal in algebra, but one interval is three times as
;; wide as the other.
(round (percent (par1 a b))) ; => 3.
(round (percent (par2 a b))) ; => 1.

;; A/A is exactly 1, but it comes out as uncertain as A/B does. The system does not know that
;; the two As are the same quantity, so it lets one be high while the other is low.
(round (percent (div-interval a a))) ; => 2.
(round (percent (div-interval a b))) ; => 2.
