(version 5)

(exercise "5.25" "Normal order in the explicit-control evaluator"
  (about "Delay the arguments of compound procedures, and force values where they are needed. The
          section has add-operations!, add-instructions! and replace-between! for changing the
          machine.")
  (hints "Where does the lazy evaluator of section 4.2 call actual-value in the place of eval?"
         "Write actual-value as a subroutine that is called just as eval-dispatch is. Then most of
          the changes are changes of a goto.")

  (given "5.4")
  (try (show-code (instructions-between 'ev-application 'apply-dispatch))))

;;; The worked answer

(define (delay-all exps env) (map (lambda (exp) (list 'thunk exp env)) exps))
(define (thunk? value) (tagged-list? value 'thunk))
(define (evaluated-thunk? value) (tagged-list? value 'evaluated-thunk))

(define (remember! thunk value)
  (set-car! thunk 'evaluated-thunk)
  (set-cdr! thunk (list value)))

(add-operations! '(delay-all thunk? evaluated-thunk? remember! cadr caddr))

;; Forcing evaluates an expression, so it cannot be an operation. It must be a subroutine of
;; the controller.
(add-instructions! '(actual-value
                       (save continue)
                       (assign continue (label force-it))
                       (goto (label eval-dispatch))
                     force-it
                       (test (op thunk?) (reg val))
                       (branch (label force-thunk))
                       (restore continue)
                       (test (op evaluated-thunk?) (reg val))
                       (branch (label use-remembered))
                       (goto (reg continue))
                     use-remembered
                       (assign val (op cadr) (reg val))
                       (goto (reg continue))
                     force-thunk
                       (save val)
                       (assign exp (op cadr) (reg val))
                       (assign env (op caddr) (reg val))
                       (assign continue (label thunk-forced))
                       (goto (label actual-value))
                     thunk-forced
                       (restore exp)
                       (perform (op remember!) (reg exp) (reg val))
                       (restore continue)
                       (goto (reg continue))))

;; A predicate, an operator, the operands of a primitive and a value to be printed are all
;; forced.
(define (force-between! label later-label)
  (define (forcing instruction)
    (if (equal? instruction '(goto (label eval-dispatch)))
        '(goto (label actual-value))
        instruction))
  (replace-between! label later-label (map forcing (instructions-between label later-label))))

(force-between! 'ev-if 'ev-if-decide)
(force-between! 'ev-application 'apply-dispatch)
(replace-between! 'read-eval-print-loop
                  'eval-dispatch
                  (append (instructions-between 'read-eval-print-loop 'eval-dispatch)
                          '((goto (label actual-value)))))

;; The operands of a compound procedure are delayed.
(replace-between! 'ev-appl-did-operator
                  'ev-appl-operand-loop
                  '((restore unev)
                    (restore env)
                    (assign proc (reg val))
                    (assign argl (op delay-all) (reg unev) (reg env))
                    (test (op compound-procedure?) (reg proc))
                    (branch (label compound-apply))
                    (assign argl (op empty-arglist))
                    (test (op no-operands?) (reg unev))
                    (branch (label apply-dispatch))
                    (save proc)))

(interpret '((lambda (a b) (if (= a 0) 1 b)) 0 (/ 1 0))) ; => 1
