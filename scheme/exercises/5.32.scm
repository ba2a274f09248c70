(version 5)

(exercise "5.32" "A quicker way with operators that are symbols"
  (about "Add the special case to the controller, and compare the pushes with stack-use. Then answer
          Alyssa in a comment. The section has insert-after! and replace-between! for changing the
          machine.")
  (hints "Which registers does looking up a variable change?"
         "For Alyssa, ask when each test for a special case is made, in the evaluator and in the
          compiler.")

  (given "5.4")
  (try (show-code (instructions-between 'ev-application 'ev-appl-operand-loop))))

;;; The worked answer

(car (stack-use '(+ 1 2))) ; => 8

;; Looking up a variable changes neither env nor unev, so they need not be saved.
(replace-between! 'ev-application
                  'ev-appl-operand-loop
                  '(  (save continue)
                      (assign unev (op operands) (reg exp))
                      (assign exp (op operator) (reg exp))
                      (test (op variable?) (reg exp))
                      (branch (label ev-appl-symbol))
                      (save env)
                      (save unev)
                      (assign continue (label ev-appl-did-operator))
                      (goto (label eval-dispatch))
                    ev-appl-symbol
                      (assign val (op lookup-variable-value) (reg exp) (reg env))
                      (goto (label ev-appl-have-operator))
                    ev-appl-did-operator
                      (restore unev)
                      (restore env)
                    ev-appl-have-operator
                      (assign proc (reg val))
                      (assign argl (op empty-arglist))
                      (test (op no-operands?) (reg unev))
                      (branch (label apply-dispatch))
                      (save proc)))

(car (stack-use '(+ 1 2))) ; => 6

;; Alyssa is wrong. The evaluator must test for each special case every time that it evaluates
;; an expression, so more cases cost more time. The compiler makes those tests once, before
;; the program runs.
