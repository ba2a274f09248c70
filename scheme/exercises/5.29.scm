(version 5)

(exercise "5.29" "The stack in the tree-recursive Fibonacci"
  (about "(stack-use '(fib 3)) gives the number of pushes, S(n), and the greatest depth. Find the
          formulas for n of 2 or more.")
  (hints "Make a table of S(n). What is left of each entry, when you take away the two before it?"
         "Add k to both sides of the recurrence. What sequence does S(n) + k then follow?")

  (with "formulas")
  (try (stack-use '(fib 3)))
  (program "5.4"
           (interpret '(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))))
  (define (pushes-for n) (car (stack-use `(fib ,n))))
  (predict depth "The greatest depth is a n + b. Write the list (a b)."
    (coefficients (lambda (n) (cadr (stack-use `(fib ,n)))))
    "(stack-use '(fib 2)), and then 3 and 4")
  (predict overhead "S(n) is S(n - 1) + S(n - 2) + k. What is k?"
    (- (pushes-for 5) (pushes-for 4) (pushes-for 3)) "(stack-use '(fib 2)), and then 3 and 4")
  (predict pushes "S(n) is a Fib(n + 1) + b. Write the list (a b)."
    (coefficients-for next-fibonacci pushes-for) "(stack-use '(fib 2)), and then 3 and 4"))

;;; The worked answer

;; The stack is deepest along the calls of (fib (- n 1)), each of which waits as in the
;; recursive factorial.
(define depth '(5 3))

;; A call costs its two recursive calls, and the same pushes of its own whatever n is.
(define overhead 40)

;; So S(n) + 40 obeys the Fibonacci recurrence exactly. S(0) and S(1) are both 16, so it
;; starts with 56 and 56, and is 56 Fib(n + 1).
(define pushes '(56 -40))
