;;; Section 5.4: the explicit-control evaluator. (start eceval) starts it. After you have changed
;;; eceval-controller or eceval-operations, make it again: (define eceval (make-eceval)).

(load-section "4.1")
(load-section "5.2")

(define (empty-arglist) '())
(define (adjoin-arg argument arguments) `(,@arguments ,argument))
(define (last-operand? exps) (null? (rest-operands exps)))
(define (no-more-exps? exps) (null? exps))
(define (get-global-environment) the-global-environment)

;; (compiled-procedure entry environment), for section 5.5
(define (make-compiled-procedure entry env) `(compiled-procedure ,entry ,env))
(define (compiled-procedure? value) (tagged-list? value 'compiled-procedure))
(define (compiled-procedure-entry procedure)
  (unless (compiled-procedure? procedure)
    (error "compiled code cannot call this:" (printable procedure)))
  (second procedure))
(define (compiled-procedure-env procedure) (third procedure))

;; Each name is looked up when it is used, so that you can define it again.
(define eceval-operations
  (let-syntax ((named (syntax-rules ()
                        ((_ name ...)
                         (list (list 'name (lambda inputs (predefined-apply name inputs))) ...)))))
    (named read prompt-for-input announce-output user-print get-global-environment
           self-evaluating? variable? quoted? text-of-quotation lambda? lambda-parameters lambda-body
           assignment? assignment-variable assignment-value
           definition? definition-variable definition-value
           if? if-predicate if-consequent if-alternative true? false? cond? cond->if
           begin? begin-actions first-exp rest-exps last-exp? no-more-exps?
           application? operator operands no-operands? first-operand rest-operands last-operand?
           empty-arglist adjoin-arg list cons
           primitive-procedure? apply-primitive-procedure
           make-procedure compound-procedure? procedure-parameters procedure-body procedure-environment
           make-compiled-procedure compiled-procedure? compiled-procedure-entry compiled-procedure-env
           extend-environment lookup-variable-value set-variable-value! define-variable!)))

(define eceval-controller
  (let ((dispatch (lambda (register . tests-and-labels)
                    (append-map (lambda (row)
                                  `((test (op ,(first row)) (reg ,register))
                                    (branch (label ,(second row)))))
                                tests-and-labels)))
        ;; Evaluates a part of exp into val, with these registers kept.
        (evaluate (lambda (part from afterwards . kept)
                    `(,@(map (lambda (register) `(save ,register)) kept)
                      (assign exp (op ,part) (reg ,from))
                      (assign continue (label ,afterwards))
                      (goto (label eval-dispatch))
                      ,afterwards
                      ,@(map (lambda (register) `(restore ,register)) (reverse kept)))))
        (give (lambda source `((assign val . ,source) (goto (reg continue))))))
    `((branch (label external-entry))
      read-eval-print-loop
        (perform (op initialize-stack))
        (perform (op prompt-for-input) (const ";;; EC-Eval input:"))
        (assign continue (label print-result))
        (assign exp (op read))
        (assign env (op get-global-environment))

      ;; Evaluates exp in env, puts the value in val, and goes to continue.
      eval-dispatch
        ,@(dispatch 'exp
                    '(variable? ev-variable) '(self-evaluating? ev-self-eval) '(if? ev-if)
                    '(quoted? ev-quoted) '(lambda? ev-lambda) '(begin? ev-begin)
                    '(definition? ev-definition) '(assignment? ev-assignment)
                    ;; A new special form goes above this line.
                    '(application? ev-application))
      unknown-expression-type
        (assign val (const ";;; Error: this is no kind of expression"))
        (goto (label signal-error))

      ev-self-eval ,@(give '(reg exp))
      ev-variable ,@(give '(op lookup-variable-value) '(reg exp) '(reg env))
      ev-quoted ,@(give '(op text-of-quotation) '(reg exp))
      ev-lambda
        (assign unev (op lambda-body) (reg exp))
        (assign exp (op lambda-parameters) (reg exp))
        ,@(give '(op make-procedure) '(reg exp) '(reg unev) '(reg env))

      ev-if
        ,@(evaluate 'if-predicate 'exp 'ev-if-decide 'exp 'env 'continue)
        ,@(dispatch 'val '(false? ev-if-alternative))
      ev-if-consequent
        (assign exp (op if-consequent) (reg exp))
        (goto (label eval-dispatch))
      ev-if-alternative
        (assign exp (op if-alternative) (reg exp))
        (goto (label eval-dispatch))

      ev-assignment
        (assign unev (op assignment-variable) (reg exp))
        ,@(evaluate 'assignment-value 'exp 'ev-assignment-1 'unev 'env 'continue)
        (perform (op set-variable-value!) (reg unev) (reg val) (reg env))
        ,@(give '(const ok))
      ev-definition
        (assign unev (op definition-variable) (reg exp))
        ,@(evaluate 'definition-value 'exp 'ev-definition-1 'unev 'env 'continue)
        (perform (op define-variable!) (reg unev) (reg val) (reg env))
        ,@(give '(const ok))

      ev-application
        (save continue)
        (assign unev (op operands) (reg exp))
        ,@(evaluate 'operator 'exp 'ev-appl-did-operator 'env 'unev)
        (assign proc (reg val))
        (assign argl (op empty-arglist))
        ,@(dispatch 'unev '(no-operands? apply-dispatch))
        (save proc)
      ev-appl-operand-loop
        ,@(dispatch 'unev '(last-operand? ev-appl-last-arg))
        ,@(evaluate 'first-operand 'unev 'ev-appl-accumulate-arg 'argl 'env 'unev)
        (assign unev (op rest-operands) (reg unev))
        (assign argl (op adjoin-arg) (reg val) (reg argl))
        (goto (label ev-appl-operand-loop))
      ev-appl-last-arg
        ,@(evaluate 'first-operand 'unev 'ev-appl-accum-last-arg 'argl)
        (restore proc)
        (assign argl (op adjoin-arg) (reg val) (reg argl))

      ;; Applies proc to argl. The place to go on at is on top of the stack.
      apply-dispatch
        ,@(dispatch 'proc
                    '(primitive-procedure? primitive-apply) '(compound-procedure? compound-apply)
                    '(compiled-procedure? compiled-apply))
      unknown-procedure-type
        (assign val (const ";;; Error: this cannot be called"))
        (goto (label signal-error))
      primitive-apply
        (restore continue)
        ,@(give '(op apply-primitive-procedure) '(reg proc) '(reg argl))
      compiled-apply
        (assign val (op compiled-procedure-entry) (reg proc))
        (restore continue)
        (goto (reg val))
      compound-apply
        (assign env (op procedure-environment) (reg proc))
        (assign unev (op procedure-parameters) (reg proc))
        (assign env (op extend-environment) (reg unev) (reg argl) (reg env))
        (assign unev (op procedure-body) (reg proc))
        (goto (label ev-sequence))

      ev-begin
        (save continue)
        (assign unev (op begin-actions) (reg exp))
      ev-sequence
        ,@(dispatch 'unev '(last-exp? ev-sequence-last-exp))
        ,@(evaluate 'first-exp 'unev 'ev-sequence-continue 'unev 'env)
        (assign unev (op rest-exps) (reg unev))
        (goto (label ev-sequence))
      ;; Nothing is saved for the last, so a tail call takes no room.
      ev-sequence-last-exp
        (restore continue)
        (assign exp (op first-exp) (reg unev))
        (goto (label eval-dispatch))

      ;; Runs the compiled code in val.
      external-entry
        (perform (op initialize-stack))
        (assign continue (label print-result))
        (assign env (op get-global-environment))
        (goto (reg val))
      print-result
        (perform (op print-stack-statistics))
        (perform (op announce-output) (const ";;; EC-Eval value:"))
      signal-error
        (perform (op user-print) (reg val))
        (goto (label read-eval-print-loop)))))

;; The machine, but for one thing: after an error in an operation, it starts again.
(define (make-eceval)
  (define machine (make-machine '(exp env val continue proc argl unev) eceval-operations eceval-controller))
  (define (start-afresh)
    (guard (problem (#t (announce-error problem)))
      (start machine))
    (set-register-contents! machine 'flag #f)
    (start-afresh))
  (set-register-contents! machine 'flag #f)
  (lambda (message) (if (eq? message 'start) (start-afresh) (machine message))))

(define eceval (make-eceval))

(define (start-eceval)
  (set! the-global-environment (setup-environment))
  (set-register-contents! eceval 'flag #f)
  (start eceval))
