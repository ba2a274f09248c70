(version 5)

(exercise "5.5" "The stack of a recursive machine"
  (about "Simulate the factorial and Fibonacci machines by hand, and show the stack as it changes.
          Then compare with a trace. (show-code fibonacci-controller) lists that machine.")
  (hints "Keep a column for each register, and one for the stack. Which instructions change the
          stack?")

  (given "5.1")
  (try "(trace-machine factorial-machine)" "(run-with-n factorial-machine 3)"))

;;; The worked answer

;; The factorial of 3, with the top of the stack at the right:
;;
;;   n = 3 descends      3 finished
;;   n = 2 descends      3 finished 2 multiply
;;   n = 1 gives 1       3 finished 2 multiply
;;   2 * 1 gives 2       3 finished
;;   3 * 2 gives 6       empty
(run-with-n factorial-machine 3) ; => 6

;; Fib(3). While the first call runs, the stack holds n. While the second runs, it holds the
;; value of the first.
;;
;;   n = 3 starts its first call      finished 3
;;   n = 2 starts its first call      finished 3 after-first 2
;;   n = 1 gives 1
;;   n = 2 starts its second call     finished 3 after-first 1
;;   n = 0 gives 0, so n = 2 gives 1  finished 3
;;   n = 3 starts its second call     finished 1
;;   n = 1 gives 1, so n = 3 gives 2  empty
(run-with-n fibonacci-machine 3) ; => 2
