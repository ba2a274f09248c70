(version 4)

(exercise "4.38" "The multiple dwelling, with one restriction fewer"
  (about "Smith and Fletcher may now be on adjacent floors. A solution is ((baker 1) (cooper 2) ...).")
  (try (multiple-dwelling))
  (reads)
  (with "mining" "searches")
  (frame (define (multiple-dwelling) <??>))
  (define wanted '((1 2 4 3 5) (1 2 4 5 3) (1 4 2 5 3) (3 2 4 5 1) (3 4 2 5 1)))
  (define (solutions-of procedure) (as-numbers dwellers (all-values procedure) (length wanted)))
  (define-once the-procedure
    (entry-among (filter may-choose? (entries-taking 0))
                 (lambda (procedure) (in-any-order (solutions-of procedure) wanted))
                 "no procedure of no arguments chooses with amb"))
  (define (solutions)
    "listing the floors of Baker, Cooper, Fletcher, Miller and Smith in each solution"
    (solutions-of (the-procedure)))
  (expect (solutions) wanted in-any-order
    (mistake "Smith and Fletcher are still kept apart" '((3 2 4 5 1)))))
