(version 5)

(exercise "5.49" "A loop that reads, compiles, runs and prints"
  (about "Write a controller that reads, compiles, assembles, runs and prints. eceval-operations has
          all the operations that compiled code needs.")
  (hints "What does compiled code with the linkage return expect in env and continue? See
          external-entry.")

  (given "5.5")
  (try (show-code (instructions-between 'external-entry 'signal-error))))

;;; The worked answer

;; The code must be assembled for this very machine, since its instructions use this machine's
;; registers.
(define (compile-and-assemble exp)
  (assemble (statements (compile exp 'val 'return)) compiling-machine))

;; There is no evaluator here at all. (start compiling-machine) starts the loop.
(define compiling-machine
  (make-machine all-regs
                (cons (list 'compile-and-assemble compile-and-assemble) eceval-operations)
                '(again
                    (perform (op initialize-stack))
                    (perform (op prompt-for-input) (const ";;; Input to compile:"))
                    (assign val (op read))
                    (assign val (op compile-and-assemble) (reg val))
                    (assign env (op get-global-environment))
                    (assign continue (label print))
                    (goto (reg val))
                  print
                    (perform (op announce-output) (const ";;; Value:"))
                    (perform (op user-print) (reg val))
                    (goto (label again)))))
