;;; Where to start the exercises of chapter 5 that have no check.

(version 4)

(exercise "5.1" "A machine for the iterative factorial"
  (about "Draw its data paths and its controller. Then make it with arithmetic-machine, as the section"
         "makes gcd-machine.")
  (given "5.1")
  (try (show-code gcd-controller)))

(exercise "5.5" "The stack of a recursive machine"
  (about "Simulate the factorial and Fibonacci machines by hand, and then compare.")
  (given "5.1")
  (try (begin (trace-machine factorial-machine)
              (set-register-contents! factorial-machine 'n 3)
              (start factorial-machine))))

(exercise "5.6" "A save and a restore that are not needed"
  (about "Make the Fibonacci machine with arithmetic-machine, and watch it as you can watch this one.")
  (given "5.1")
  (try (begin (trace-machine factorial-machine)
              (set-register-contents! factorial-machine 'n 3)
              (start factorial-machine))))

(exercise "5.7" "Testing the machines for powers"
  (about "Make the two machines of exercise 5.4 with make-machine, and run them as you can run this one.")
  (given "5.1")
  (try (begin (trace-machine factorial-machine)
              (set-register-contents! factorial-machine 'n 3)
              (start factorial-machine))))

(exercise "5.10" "A new syntax for instructions"
  (about "Change only the procedures that take instructions apart.")
  (edits "5.2")
  (try (start (make-machine '(a) '() '(here (assign a (const 1)))))))

(exercise "5.12" "What the assembler can tell about a machine"
  (about "Gather the instructions, the entry points, the saved registers and the sources of each"
         "register.")
  (edits "5.2")
  (try (start (make-machine '(a) '() '(here (assign a (const 1)))))))

(exercise "5.14" "The stack of the factorial machine"
  (about "Find formulas for the number of pushes and for the greatest depth.")
  (given "5.1")
  (try (begin (set-register-contents! factorial-machine 'n 5)
              (start factorial-machine)
              ((factorial-machine 'stack) 'print-statistics))))

(exercise "5.19" "Breakpoints"
  (about "Write set-breakpoint, proceed-machine, cancel-breakpoint and cancel-all-breakpoints.")
  (edits "5.2")
  (try (start (make-machine '(a) '() '(here (assign a (const 1)))))))

(exercise "5.20" "Pairs in two vectors"
  (about "Draw the boxes, and then the-cars and the-cdrs.")
  (try ",pairs (let ((x (cons 1 2))) (list x x))"))

(exercise "5.24" "cond as a basic special form"
  (about "Add a loop over the clauses to eceval-controller, and the selectors to eceval-operations.")
  (edits "5.4")
  (try (interpret '(cond ((= 1 2) 'first) (else 'second)))))

(exercise "5.25" "Normal order in the explicit-control evaluator"
  (about "Delay the arguments of compound procedures, and force values where they are needed.")
  (edits "5.4")
  (try (interpret '((lambda (a b) a) 1 (/ 1 0)))))

(exercise "5.26" "The stack in an iterative factorial"
  (about "The evaluator prints its use of the stack after each input.")
  (given "5.4")
  (try (start eceval)))

(exercise "5.27" "The stack in a recursive factorial"
  (about "The evaluator prints its use of the stack after each input.")
  (given "5.4")
  (try (start eceval)))

(exercise "5.28" "An evaluator that is not tail-recursive"
  (about "Change ev-sequence in your copy, and repeat exercises 5.26 and 5.27.")
  (edits "5.4")
  (try (start eceval)))

(exercise "5.29" "The stack in the tree-recursive Fibonacci"
  (about "Find formulas for the greatest depth and for the number of pushes.")
  (given "5.4")
  (try (start eceval)))

(exercise "5.30" "Errors that the evaluator catches itself"
  (about "Have the operations give a condition code, and go to signal-error on it.")
  (edits "4.1")
  (edits "5.4")
  (try (start eceval)))

(exercise "5.31" "Saves that are not needed"
  (about "Say which can be left out for each combination, and then compare.")
  (given "5.5")
  (try (show-code (compile '(f (g 'x) y) 'val 'next))))

(exercise "5.32" "A quicker way with operators that are symbols"
  (about "Add the special case to your copy, and compare the pushes.")
  (edits "5.4")
  (try (start eceval)))

(exercise "5.33" "Two factorials, compiled"
  (about "Compile both, and explain the differences.")
  (given "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

(exercise "5.34" "The iterative factorial, compiled"
  (about "Find the place that keeps the stack from growing.")
  (given "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

(exercise "5.35" "Reading compiled code"
  (about "Guess the expression, compile it, and compare the listing with the figure. The labels may have"
         "other numbers.")
  (given "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

(exercise "5.36" "The order in which compiled operands are evaluated"
  (about "Find where it is decided, and change it in your copy.")
  (edits "5.5")
  (try (show-code (compile '(f a b) 'val 'next))))

(exercise "5.37" "A compiler that always saves"
  (about "Change preserving in your copy, and compare the code.")
  (edits "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

(exercise "5.38" "Open-coded primitives"
  (about "Add the registers arg1 and arg2, and the operations, to the machine. Then write the code"
         "generators.")
  (edits "5.4")
  (edits "5.5")
  (try (show-code (compile '(+ a 1) 'val 'next))))

(exercise "5.40" "The compile-time environment"
  (about "Hand it from one code generator to the next, and extend it for each lambda.")
  (edits "5.5")
  (try (show-code (compile '(lambda (x) x) 'val 'next '()))))

(exercise "5.42" "Compiling variables to lexical addresses"
  (about "This builds on exercises 5.39 to 5.41. Add the new operations to the machine.")
  (edits "5.4")
  (edits "5.5")
  (try (show-code (compile '(lambda (x) (lambda (y) x)) 'val 'next '()))))

(exercise "5.43" "Scanning out definitions before compiling"
  (about "Use the transformation of exercise 4.16 on each procedure's body.")
  (edits "5.5")
  (try (show-code (compile '(lambda () (define x 1) x) 'val 'next))))

(exercise "5.44" "Open coding when a name has been bound again"
  (about "This builds on exercises 5.38 and 5.40.")
  (edits "5.4")
  (edits "5.5")
  (try (show-code (compile '(lambda (+ a) (+ a a)) 'val 'next '()))))

(exercise "5.45" "The stack in a compiled factorial"
  (about "Compare it with the interpreted one, and with the machine of section 5.1.")
  (given "5.5")
  (try (compile-and-go '(define (double x) (+ x x)))))

(exercise "5.46" "The stack in a compiled Fibonacci"
  (about "Compare it with the interpreted one, and with the machine of section 5.1.")
  (given "5.5")
  (try (compile-and-go '(define (double x) (+ x x)))))

(exercise "5.47" "Compiled code that calls interpreted procedures"
  (about "Add a branch to compile-procedure-call, and the register compapp to the machine.")
  (edits "5.4")
  (edits "5.5")
  (try (compile-and-go '(define (f x) (g x)))))

(exercise "5.48" "compile-and-run"
  (about "Let the evaluator compile an expression while it is running.")
  (edits "5.4")
  (edits "5.5")
  (try (start eceval)))

(exercise "5.49" "A loop that reads, compiles, runs and prints"
  (about "Write a controller that has compile and assemble among its operations.")
  (given "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

(exercise "5.50" "Compiling the metacircular evaluator"
  (about "Quote the evaluator's definitions in one begin, and add the primitives that they need.")
  (edits "4.1")
  (edits "5.5")
  (try (compile-and-go '(define (double x) (+ x x)))))

(exercise "5.51" "A Scheme in C"
  (about "Translate the controller, and write the storage that it needs.")
  (given "5.4")
  (try (show-code eceval-controller)))

(exercise "5.52" "A compiler that writes C"
  (about "Change the code generators in your copy.")
  (edits "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))
