;;; Section 4.2: the lazy evaluator. An argument of a compound procedure is evaluated when it is
;;; first needed. (driver-loop) starts it.

(load-section "4.1")

(define (eval exp #!optional env)
  (cond ((not (or (pair? env) (null? env))) (predefined-eval exp))
        ((variable? exp) (lookup-variable-value exp env))
        ((self-evaluating? exp) exp)
        ((if? exp) (eval-if exp env))
        ((cond? exp) (eval (cond->if exp) env))
        ((quoted? exp) (text-of-quotation exp))
        ((lambda? exp) (make-procedure (lambda-parameters exp) (lambda-body exp) env))
        ((begin? exp) (eval-sequence (begin-actions exp) env))
        ((definition? exp) (eval-definition exp env))
        ((assignment? exp) (eval-assignment exp env))
        ;; A new special form goes above this line.
        ((application? exp) (apply (actual-value (operator exp) env) (operands exp) env))
        (else (error "this is no kind of expression:" exp))))

(define (actual-value exp env) (force-it (eval exp env)))

;; (apply procedure operands env). The operands have not been evaluated.
(define (apply procedure exps . more)
  (cond ((compound-procedure? procedure)
         (let ((thunks (list-of-delayed-args exps (car more)))
               (outer (procedure-environment procedure)))
           (eval-sequence (procedure-body procedure)
                          (extend-environment (procedure-parameters procedure) thunks outer))))
        ((primitive-procedure? procedure)
         (apply-primitive-procedure procedure (list-of-arg-values exps (car more))))
        ((procedure? procedure) (predefined-apply predefined-apply procedure exps more))
        (else (error "this cannot be called:" (printable procedure)))))

(define (list-of-arg-values exps env) (map (lambda (exp) (actual-value exp env)) exps))
(define (list-of-delayed-args exps env) (map (lambda (exp) (delay-it exp env)) exps))

(define (eval-if exp env)
  (eval (if (true? (actual-value (if-predicate exp) env)) (if-consequent exp) (if-alternative exp))
        env))

;; (thunk exp env), which becomes (evaluated-thunk value)
(define (delay-it exp env) `(thunk ,exp ,env))
(define (thunk? value) (tagged-list? value 'thunk))
(define (thunk-exp thunk) (second thunk))
(define (thunk-env thunk) (third thunk))
(define (evaluated-thunk? value) (tagged-list? value 'evaluated-thunk))
(define (thunk-value thunk) (second thunk))

(define (force-it value)
  (when (thunk? value)
    (set-cdr! value (list (actual-value (thunk-exp value) (thunk-env value))))
    (set-car! value 'evaluated-thunk))
  (if (evaluated-thunk? value) (thunk-value value) value))

(define input-prompt ";;; L-Eval input:")
(define output-prompt ";;; L-Eval value:")

(define (driver-loop)
  (converse (lambda (input) (show-output (actual-value input the-global-environment)))))
