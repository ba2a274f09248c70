(version 5)

(exercise "5.14" "The stack of the factorial machine"
  (about "Measure the factorial machine for a few values of n, and find the two formulas.
          (stack-use n) gives the number of pushes and the greatest depth.")
  (hints "How many values does one level of the recursion save? How many levels save anything?")

  (with "formulas")
  (try (stack-use 3))
  (program "5.1"
           (define (stack-use n)
             (run-with-n factorial-machine n)
             ((factorial-machine 'stack) 'statistics)))
  (predict pushes "The number of pushes is a n + b. Write the list (a b)."
    (coefficients (lambda (n) (car (stack-use n)))) "(map stack-use '(2 3 4 5))")
  (predict depth "The greatest depth is a n + b. Write the list (a b)."
    (coefficients (lambda (n) (cadr (stack-use n)))) "(map stack-use '(2 3 4 5))"))

;;; The worked answer

;; Every level but the last saves n and continue, which makes 2n - 2 pushes. Nothing is
;; restored until all of them have been saved, so the depth is the same.
(define pushes '(2 -2))
(define depth '(2 -2))
