(version 5)

(exercise "5.46" "The stack in a compiled Fibonacci"
  (about "Measure the compiled fib with stack-use. Compare it with the interpreted one of exercise
          5.29, and with the section's fibonacci-machine.")
  (hints "Each number of pushes has the form a Fib(n + 1) + b, as in exercise 5.29. Two measurements
          give a and b.")

  (try "(stack-use '(fib 5))"
       "(run-with-n fibonacci-machine 5)"
       "((fibonacci-machine 'stack) 'statistics)")
  (program "5.1" "5.5"
           (run-code (compile '(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))
                              'val 'next))))

;;; The worked answer

(define (special-stack-use n)
  (run-with-n fibonacci-machine n)
  ((fibonacci-machine 'stack) 'statistics))

(stack-use '(fib 10)) ; => (887 29)
(special-stack-use 10) ; => (352 18)

;; The interpreted fib takes 56 Fib(n + 1) - 40 pushes, and a depth of 5n + 3. The compiled
;; one takes 10 Fib(n + 1) - 3 and 3n - 1. The special machine takes 4 Fib(n + 1) - 4 and 2n -
;; 2.
;;
;; All three are exponential in time and linear in space, so compiling gains a constant factor
;; only. Though the book expects no limit, these ratios of pushes do have one: 10/56 for the
;; compiled code, and 4/56 for the special machine.
