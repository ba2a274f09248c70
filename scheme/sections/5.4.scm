;;; Section 5.4: the explicit-control evaluator. (start eceval) starts it, and (interpret '(+ 1 2))
;;; evaluates one expression. Both use eceval-controller and eceval-operations as they are at the
;;; time. The procedures at the end change those for you.

(load-section "4.1")
(load-section "5.2")

(define (empty-arglist) '())
(define (adjoin-arg argument arguments) (append arguments (list argument)))
(define (last-operand? exps) (null? (rest-operands exps)))
(define (no-more-exps? exps) (null? exps))
(define (get-global-environment) the-global-environment)

;; (compiled-procedure entry environment), for section 5.5
(define (make-compiled-procedure entry env) (list 'compiled-procedure entry env))
(define (compiled-procedure? value) (tagged-list? value 'compiled-procedure))
(define (compiled-procedure-entry procedure)
  (if (compiled-procedure? procedure)
      (cadr procedure)
      (error "compiled code cannot call this:" (printable procedure))))
(define (compiled-procedure-env procedure) (caddr procedure))

;; Each is (name procedure). To have another, add its name. It is looked up when it is used, so that
;; you can define it again.
(define eceval-operations
  (map (lambda (name) (list name (late-bound name)))
       '(read prompt-for-input announce-output user-print get-global-environment
         self-evaluating? variable? quoted? text-of-quotation lambda? lambda-parameters lambda-body
         assignment? assignment-variable assignment-value
         definition? definition-variable definition-value
         if? if-predicate if-consequent if-alternative true? false? cond? cond->if
         begin? begin-actions first-exp rest-exps last-exp? no-more-exps?
         application? operator operands no-operands? first-operand rest-operands last-operand?
         empty-arglist adjoin-arg list cons
         primitive-procedure? apply-primitive-procedure
         make-procedure compound-procedure? procedure-parameters procedure-body
         procedure-environment
         make-compiled-procedure compiled-procedure? compiled-procedure-entry compiled-procedure-env
         extend-environment lookup-variable-value set-variable-value! define-variable!)))

(define eceval-controller
  '(  (branch (label external-entry))
    read-eval-print-loop
      (perform (op initialize-stack))
      (perform (op prompt-for-input) (const ";;; EC-Eval input:"))
      (assign continue (label print-result))
      (assign exp (op read))
      (assign env (op get-global-environment))

    ;; Evaluates exp in env, puts the value in val, and goes to continue.
    eval-dispatch
      (test (op variable?) (reg exp))
      (branch (label ev-variable))
      (test (op self-evaluating?) (reg exp))
      (branch (label ev-self-eval))
      (test (op if?) (reg exp))
      (branch (label ev-if))
      (test (op quoted?) (reg exp))
      (branch (label ev-quoted))
      (test (op lambda?) (reg exp))
      (branch (label ev-lambda))
      (test (op begin?) (reg exp))
      (branch (label ev-begin))
      (test (op definition?) (reg exp))
      (branch (label ev-definition))
      (test (op assignment?) (reg exp))
      (branch (label ev-assignment))
      ;; A new special form goes above this line.
      (test (op application?) (reg exp))
      (branch (label ev-application))
    unknown-expression-type
      (assign val (const ";;; Error: this is no kind of expression"))
      (goto (label signal-error))

    ev-self-eval
      (assign val (reg exp))
      (goto (reg continue))
    ev-variable
      (assign val (op lookup-variable-value) (reg exp) (reg env))
      (goto (reg continue))
    ev-quoted
      (assign val (op text-of-quotation) (reg exp))
      (goto (reg continue))
    ev-lambda
      (assign unev (op lambda-body) (reg exp))
      (assign exp (op lambda-parameters) (reg exp))
      (assign val (op make-procedure) (reg exp) (reg unev) (reg env))
      (goto (reg continue))

    ev-if
      (save exp)
      (save env)
      (save continue)
      (assign exp (op if-predicate) (reg exp))
      (assign continue (label ev-if-decide))
      (goto (label eval-dispatch))
    ev-if-decide
      (restore continue)
      (restore env)
      (restore exp)
      (test (op false?) (reg val))
      (branch (label ev-if-alternative))
    ev-if-consequent
      (assign exp (op if-consequent) (reg exp))
      (goto (label eval-dispatch))
    ev-if-alternative
      (assign exp (op if-alternative) (reg exp))
      (goto (label eval-dispatch))

    ev-assignment
      (assign unev (op assignment-variable) (reg exp))
      (save unev)
      (save env)
      (save continue)
      (assign exp (op assignment-value) (reg exp))
      (assign continue (label ev-assignment-1))
      (goto (label eval-dispatch))
    ev-assignment-1
      (restore continue)
      (restore env)
      (restore unev)
      (perform (op set-variable-value!) (reg unev) (reg val) (reg env))
      (assign val (const ok))
      (goto (reg continue))
    ev-definition
      (assign unev (op definition-variable) (reg exp))
      (save unev)
      (save env)
      (save continue)
      (assign exp (op definition-value) (reg exp))
      (assign continue (label ev-definition-1))
      (goto (label eval-dispatch))
    ev-definition-1
      (restore continue)
      (restore env)
      (restore unev)
      (perform (op define-variable!) (reg unev) (reg val) (reg env))
      (assign val (const ok))
      (goto (reg continue))

    ev-application
      (save continue)
      (assign unev (op operands) (reg exp))
      (save env)
      (save unev)
      (assign exp (op operator) (reg exp))
      (assign continue (label ev-appl-did-operator))
      (goto (label eval-dispatch))
    ev-appl-did-operator
      (restore unev)
      (restore env)
      (assign proc (reg val))
      (assign argl (op empty-arglist))
      (test (op no-operands?) (reg unev))
      (branch (label apply-dispatch))
      (save proc)
    ev-appl-operand-loop
      (test (op last-operand?) (reg unev))
      (branch (label ev-appl-last-arg))
      (save argl)
      (save env)
      (save unev)
      (assign exp (op first-operand) (reg unev))
      (assign continue (label ev-appl-accumulate-arg))
      (goto (label eval-dispatch))
    ev-appl-accumulate-arg
      (restore unev)
      (restore env)
      (restore argl)
      (assign unev (op rest-operands) (reg unev))
      (assign argl (op adjoin-arg) (reg val) (reg argl))
      (goto (label ev-appl-operand-loop))
    ev-appl-last-arg
      (save argl)
      (assign exp (op first-operand) (reg unev))
      (assign continue (label ev-appl-accum-last-arg))
      (goto (label eval-dispatch))
    ev-appl-accum-last-arg
      (restore argl)
      (restore proc)
      (assign argl (op adjoin-arg) (reg val) (reg argl))

    ;; Applies proc to argl. The place to go on at is on top of the stack.
    apply-dispatch
      (test (op primitive-procedure?) (reg proc))
      (branch (label primitive-apply))
      (test (op compound-procedure?) (reg proc))
      (branch (label compound-apply))
      (test (op compiled-procedure?) (reg proc))
      (branch (label compiled-apply))
    unknown-procedure-type
      (assign val (const ";;; Error: this cannot be called"))
      (goto (label signal-error))
    primitive-apply
      (restore continue)
      (assign val (op apply-primitive-procedure) (reg proc) (reg argl))
      (goto (reg continue))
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
      (test (op last-exp?) (reg unev))
      (branch (label ev-sequence-last-exp))
      (save unev)
      (save env)
      (assign exp (op first-exp) (reg unev))
      (assign continue (label ev-sequence-continue))
      (goto (label eval-dispatch))
    ev-sequence-continue
      (restore env)
      (restore unev)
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
      (goto (label read-eval-print-loop))))

(define eceval-registers '(exp env val continue proc argl unev))

;; The machine, but for two things. It follows any change to the controller, the operations or the
;; registers, and after an error or Ctrl-C it goes back to its prompt.
(define (make-eceval)
  (define parts false)
  (define machine false)
  (define (present-machine)
    (if (not (and parts (eq? (car parts) eceval-registers) (eq? (cdr parts) eceval-operations)))
        (begin (set! machine (make-machine eceval-registers eceval-operations '()))
               (set-register-contents! machine 'flag false)
               (set! parts (cons eceval-registers eceval-operations))))
    machine)
  (define (run controller)
    (((present-machine) 'install-instruction-sequence) (assemble controller machine))
    (start machine))
  (define (run-the-loop)
    (after-an-error (lambda () (set-register-contents! machine 'flag false) (run-the-loop)))
    (run eceval-controller))
  (lambda (message)
    (cond ((eq? message 'start) (present-machine) (run-the-loop))
          ((eq? message 'run) run)
          (else ((present-machine) message)))))

(define eceval (make-eceval))

(define (start-eceval)
  (set! the-global-environment (setup-environment))
  (set-register-contents! eceval 'flag false)
  (start eceval))

;; Runs some instructions in the global environment, and gives what they leave in val. They may go
;; to the labels of the controller, and they end at their own end or at the label interpreted.
(define (run-instructions instructions)
  ((eceval 'stack) 'initialize)
  (set-register-contents! eceval 'env the-global-environment)
  ((eceval 'run)
   (append instructions '((goto (label interpreted))) eceval-controller '(interpreted)))
  (set-register-contents! eceval 'flag false)
  (printable (get-register-contents eceval 'val)))

(define (interpret exp)
  (set-register-contents! eceval 'exp exp)
  (run-instructions '((assign continue (label interpreted)) (goto (label eval-dispatch)))))

;; A list of the number of pushes and the greatest depth, as the evaluator prints them.
(define (stack-use exp)
  (interpret exp)
  ((eceval 'stack) 'statistics))

;;; Changing the machine. (show-code eceval-controller) lists it as it is.

(define (add-registers! names) (set! eceval-registers (append names eceval-registers)))

(define (add-operations! names)
  (set! eceval-operations
        (append (map (lambda (name) (list name (late-bound name))) names) eceval-operations)))

(define (controller-from label)
  (or (memq label eceval-controller) (error "the controller has no label" label)))

(define (items-before tail items) (list-head items (- (length items) (length tail))))

(define (instructions-between label later-label)
  (items-before (controller-from later-label) (cdr (controller-from label))))

(define (replace-between! label later-label instructions)
  (set! eceval-controller
        (append (items-before (cdr (controller-from label)) eceval-controller)
                instructions
                (controller-from later-label))))

(define (insert-after! label instructions)
  (define later (cdr (controller-from label)))
  (set! eceval-controller (append (items-before later eceval-controller) instructions later)))

;; These start with a label. They go where nothing can run on into them.
(define (add-instructions! instructions)
  (define later (controller-from 'ev-self-eval))
  (set! eceval-controller (append (items-before later eceval-controller) instructions later)))
