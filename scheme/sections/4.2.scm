;;; Section 4.2: the lazy evaluator. An argument of a compound procedure is evaluated when it is
;;; first needed. (driver-loop) starts it, and (interpret '(+ 1 2)) evaluates one expression.

(load-section "4.1")

(define (eval exp env)
  (cond ((variable? exp) (lookup-variable-value exp env))
        ((self-evaluating? exp) exp)
        ((if? exp) (eval-if exp env))
        ((cond? exp) (eval (cond->if exp) env))
        ((quoted? exp) (text-of-quotation exp))
        ((lambda? exp) (make-procedure (lambda-parameters exp) (lambda-body exp) env))
        ((begin? exp) (eval-sequence (begin-actions exp) env))
        ((definition? exp) (eval-definition exp env))
        ((assignment? exp) (eval-assignment exp env))
        ;; A new special form goes above this line.
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

(define (actual-value exp env) (force-it (eval exp env)))

(define (eval-application exp env)
  (define procedure (actual-value (operator exp) env))
  (note-call! exp env (operands exp))
  (apply procedure (operands exp) env))

;; The operands have not been evaluated.
(define (apply procedure exps env)
  (if (compound-procedure? procedure)
      (eval-sequence (procedure-body procedure)
                     (environment-of-noted-call
                      (lambda ()
                        (extend-environment (procedure-parameters procedure)
                                            (list-of-delayed-args exps env)
                                            (procedure-environment procedure)))))
      (in-noted-call procedure
                     (lambda () (apply-if-primitive procedure (list-of-arg-values exps env))))))

(define (list-of-arg-values exps env) (map (lambda (exp) (actual-value exp env)) exps))
(define (list-of-delayed-args exps env) (map (lambda (exp) (delay-it exp env)) exps))

(define (eval-if exp env)
  (eval (if (true? (actual-value (if-predicate exp) env)) (if-consequent exp) (if-alternative exp))
        env))

;; (thunk exp env), which becomes (evaluated-thunk value)
(define (delay-it exp env) (list 'thunk exp env))
(define (thunk? value) (tagged-list? value 'thunk))
(define (thunk-exp thunk) (cadr thunk))
(define (thunk-env thunk) (caddr thunk))
(define (evaluated-thunk? value) (tagged-list? value 'evaluated-thunk))
(define (thunk-value thunk) (cadr thunk))

(define (force-it value)
  (if (thunk? value)
      (begin (set-cdr! value (list (actual-value (thunk-exp value) (thunk-env value))))
             (set-car! value 'evaluated-thunk)))
  (if (evaluated-thunk? value) (thunk-value value) value))

(define (interpret exp) (printable (actual-value exp the-global-environment)))

(define input-prompt ";;; L-Eval input:")
(define output-prompt ";;; L-Eval value:")

(define (driver-loop)
  (converse (lambda (input) (show-output (actual-value input the-global-environment)))))

;;; Not in the student's copy

(define eval (or-predefined-eval eval))
(define apply (or-predefined-apply apply))
