(version 4)

(exercise "4.35" "An integer between two bounds"
  (about "It chooses one with amb. Both bounds are included.")
  (try (let ((n (an-integer-between 1 9))) (require (= (* n n) 49)) n) 7)
  (reads)
  (with "mining" "searches")
  (frame (define (an-integer-between low high) <??>))
  (define-once the-procedure
    (let ((named (filter (lambda (form) (and (is-named? (name-defined form) "between") (not (is-named? (name-defined form) "triple"))))
                         (their-definitions))))
      (entry-among (reverse named)
                   (lambda (between) (equal? (all-values (lambda () (between 1 3))) '(1 2 3)))
                   "`an-integer-between` is not defined")))
  (define (values-between low high)
    "listing the values of (an-integer-between {low} {high})"
    (let ((between (the-procedure)))
      (fluid-let ((most-choices 2000) (when-too-many (lambda () (complain "(an-integer-between " low " " high ") goes on choosing for ever"))))
        (all-values (lambda () (between low high))))))
  (example (values-between 1 3) '(1 2 3) in-any-order
    (mistake "the upper bound is left out" '(1 2)))
  (for-any 20 ((low (between -3 5)) (high (+ low (between 0 5))))
    (expect (values-between low high) (enumerate-interval low high) in-any-order)))
