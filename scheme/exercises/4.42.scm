(version 4)

(exercise "4.42" "The liars"
  (about "Each girl makes one true statement and one false one. A solution is ((betty 1) (ethel 2) ...).")
  (try (liars))
  (reads)
  (with "mining" "searches")
  (frame (define (liars) <??>))
  (define wanted '((3 5 2 1 4)))
  (define (solutions-of procedure) (as-numbers '(betty ethel joan kitty mary) (all-values procedure) (length wanted)))
  (define-once the-procedure
    (entry-among (let ((all (entries-taking 0))) (if (any chooses? all) (filter chooses? all) all))
                 (lambda (procedure) (in-any-order (solutions-of procedure) wanted))
                 "no procedure of no arguments solves the puzzle"))
  (define (solutions)
    "listing the places of Betty, Ethel, Joan, Kitty and Mary in each solution"
    (solutions-of (the-procedure)))
  (expect (solutions) wanted in-any-order))
