(version 5)

(exercise "5.27" "The stack in a recursive factorial"
  (about "(stack-use '(factorial 3)) gives the number of pushes and the greatest depth. Find both
          formulas, and compare them with those of exercise 5.26.")
  (hints "Two measurements fix a straight line. Does a third one lie on it?")

  (with "formulas")
  (try (stack-use '(factorial 3)))
  (program "5.4"
           (interpret '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n)))))
  (predict depth "The greatest depth is a n + b. Write the list (a b)."
    (coefficients (lambda (n) (cadr (stack-use `(factorial ,n)))))
    "(stack-use '(factorial 1)), and then 2 and 3")
  (predict pushes "The number of pushes is a n + b. Write the list (a b)."
    (coefficients (lambda (n) (car (stack-use `(factorial ,n)))))
    "(stack-use '(factorial 1)), and then 2 and 3"))

;;; The worked answer

;; Each multiplication that waits keeps five things on the stack: continue, proc, argl, env
;; and unev.
(define depth '(5 3))
(define pushes '(32 -16))

;; So the two factorials take about the same time, and only the recursive one takes space that
;; grows with n.
