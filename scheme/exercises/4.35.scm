(version 5)

(exercise "4.35" "An integer between two bounds"
  (about "Choose an integer with amb, which is predefined. Both bounds are included.")
  (hints "How does the text's an-integer-starting-from work? What must happen once low has passed
          high?")

  (try (let ((n (an-integer-between 1 9))) (require (= (* n n) 49)) n) 7)
  (with "mining" "searches")
  (ask (an-integer-between low high))
  (otherwise an-integer-between (quoted-procedures 2))
  (define (values-between low high)
    "the values of (an-integer-between {low} {high})"
    (define (give-up) (complain "(an-integer-between " low " " high ") goes on choosing for ever"))
    (fluid-let ((most-choices 2000) (when-too-many give-up))
      (all-values (lambda () (an-integer-between low high)))))
  (example (values-between 1 3) '(1 2 3) in-any-order
    (mistake "the upper bound is left out" '(1 2)))
  (for-any 20 ((low (between -3 5)) (high (+ low (between -1 5))))
    (expect (values-between low high) (enumerate-interval low high) in-any-order)))

;;; The worked answer

;; The integer is either low, or one of those after it. An empty range has no value, so it
;; fails.
(define (an-integer-between low high)
  (if (> low high)
      (amb)
      (amb low (an-integer-between (+ low 1) high))))
