(version 5)

(exercise "5.52" "A compiler that writes C"
  (about "Make the compiler write C, and compile the metacircular evaluator with it.")
  (hints "How many kinds of instruction does the compiler ever produce? Need the code generators
          change at all?"
         "Translate the finished list of instructions, one by one. The run-time support is that of
          exercise 5.51.")

  (edits "5.5")
  (try (show-code (compile '(define (double x) (+ x x)) 'val 'next))))

;;; The worked answer

;; This is an outline, with the heart of the translation. The compiler can stay as it is,
;; since each of its instructions is one statement of C.
;;
;; The rest of the project is this. Put all the statements in one function, so that tail calls
;; are gotos. Turn names such as false? into names that C allows, and build the constants in a
;; table at the start. Take the values, the operations and the collector from exercise 5.51.
;; Then compile the evaluator as it was prepared in exercise 5.50.
(define (c-value source)
  (define (c-input input) (c-value (list input)))
  (cond ((operation-exp? source)
         (string (operation-exp-op source) "(" (string-join (map c-input (cdr source)) ", ") ")"))
        ((register-exp? (car source)) (string "r_" (cadar source)))
        ((label-exp? (car source)) (string "LABEL(" (cadar source) ")"))
        (else (string "CONSTANT(" (cadar source) ")"))))

(define (c-statement text)
  (cond ((symbol? text) (string "case " text ":"))
        ((eq? (car text) 'assign) (string "r_" (cadr text) " = " (c-value (cddr text)) ";"))
        ((eq? (car text) 'test) (string "flag = " (c-value (cdr text)) ";"))
        ((eq? (car text) 'perform) (string (c-value (cdr text)) ";"))
        ((eq? (car text) 'branch) (string "if (flag) JUMP(" (c-value (cdr text)) ");"))
        ((eq? (car text) 'goto) (string "JUMP(" (c-value (cdr text)) ");"))
        ((eq? (car text) 'save) (string "push(r_" (cadr text) ");"))
        (else (string "r_" (cadr text) " = pop();"))))

;; JUMP sets the variable of a switch around all the statements, and goes back to its top.
(define lines (map c-statement (statements (compile 7 'val 'return))))

lines ; => ("r_val = CONSTANT(7);" "JUMP(r_continue);")
