(version 5)

(exercise "5.45" "The stack in a compiled factorial"
  (about "Measure the compiled factorial with stack-use. Compare it with the interpreted one of
          exercise 5.27, and with the machine of exercise 5.14. Then suggest improvements to the
          compiler.")
  (hints "For a large n, which of the two constants in a n + b decides a ratio?"
         "For the improvements, list what the compiled code saves at each level, and ask why the
          special machine can do without each.")

  (try (stack-use '(factorial 5)))
  (program "5.5"
           (run-code (compile '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n)))
                              'val 'next))))

;;; The worked answer

(map (lambda (n) (stack-use (list 'factorial n))) '(2 3 4)) ; => ((13 5) (19 8) (25 11))

;; So the compiled factorial takes 6n + 1 pushes, and a depth of 3n - 1. The interpreted one
;; takes 32n - 16 and 5n + 3, and the special machine takes 2n - 2 of each.
;;
;; For a large n, the compiled code has 6/32 of the evaluator's pushes, and 3/5 of its depth.
;; The special machine has 2/32 and 2/5.
;;
;; The compiled code must allow for =, - and * being any procedures, so it saves registers
;; around their calls, and keeps proc and argl. Open coding them, as in exercise 5.38, leaves
;; just two saves at each level. The compiler could also keep n in a register, and jump
;; straight to a procedure that calls itself.
