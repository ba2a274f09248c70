(version 4)

(exercise "4.40" "The multiple dwelling, with less search"
  (about "Impose each restriction as soon as you can. A solution is ((baker 1) (cooper 2) ...).")
  (try (multiple-dwelling))
  (reads)
  (with "mining" "searches")
  (frame (define (multiple-dwelling) <??>))
  (define wanted '((3 2 4 5 1)))
  (define (solutions-of procedure) (as-numbers dwellers (all-values procedure) (length wanted)))
  (define-once the-procedure
    (entry-among (filter may-choose? (entries-taking 0))
                 (lambda (procedure) (and (equal? (solutions-of procedure) wanted) (< choices-made 3000)))
                 "no procedure of no arguments chooses with amb"))
  (define (solutions)
    "listing the floors of Baker, Cooper, Fletcher, Miller and Smith in each solution"
    (solutions-of (the-procedure)))
  (define (is-thrifty?)
    "counting the choices"
    (solutions)
    (or (< choices-made 3000)
        (complain "it makes " choices-made " choices, where choosing all five floors first makes 3905")))
  (expect (solutions) wanted in-any-order)
  (expect (is-thrifty?) #t))
