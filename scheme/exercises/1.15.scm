(version 5)

(exercise "1.15" "How often the sine procedure reduces its angle"
  (about "Predict how often p is applied. Then give the orders of growth of the space and of the
          steps of (sine a).")
  (hints "What happens to the angle at each call, and when does that stop?"
         "Tripling the angle adds just one more call. Which function grows by a constant when its
          argument is multiplied by a constant?")

  (with "counting")
  (try ",trace (sine 1)")
  (program (define (p s) (* s (- 3 (* 4 s s))))
           (define (sine angle)
             (if (> (abs angle) .1)
                 (p (sine (/ angle 3.)))
                 angle)))
  (predict calls-of-p
    "How many times is p applied in (sine 12.15)?"
    (calls-of p (sine 12.15))
    ",trace (sine 12.15)"))

;;; The worked answer

;; The angle goes from 12.15 to 4.05, 1.35, .45, .15 and .05, and p is applied once for each
;; division.
(define calls-of-p 5)

;; The number of divisions is about the logarithm of a / .1, to the base 3. Each takes a fixed
;; number of steps, and leaves one call of p waiting. So the steps and the space are both
;; Theta(log a).
