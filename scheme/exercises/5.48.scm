(version 5)

(exercise "5.48" "compile-and-run"
  (about "Let the evaluator compile an expression while it is running. The section has
          add-operations!, insert-after! and add-instructions! for changing the machine.")
  (hints "An ordinary primitive gives a value. How could the machine go on to run the code that the
          primitive has assembled?"
         "A compiled procedure is just an entry point that the evaluator jumps to. Have the
          primitive make one, and then call that.")

  (given "5.5")
  (try (start eceval)))

;;; The worked answer

;; A primitive cannot make the machine jump. So this one only assembles the code, as the body
;; of a procedure of no arguments. Its first instruction chooses the global environment.
(define (compile-to-procedure exp)
  (make-compiled-procedure
   (assemble (cons '(assign env (op get-global-environment))
                   (statements (compile exp 'val 'return)))
             eceval)
   the-global-environment))

(define-variable! 'compile-to-procedure
                  (list 'primitive compile-to-procedure)
                  the-global-environment)

;; The evaluator already knows how to call a compiled procedure, so its controller needs no
;; change.
(interpret '(define (compile-and-run exp) ((compile-to-procedure exp))))

(interpret '(compile-and-run '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n)))))
(interpret '(factorial 5)) ; => 120
(interpret 'factorial) ; => <compiled-procedure>
