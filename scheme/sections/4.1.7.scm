;;; Section 4.1.7: the evaluator that analyses an expression once, and then only runs it.
;;; To analyse is to make an execution procedure, which takes an environment.

(load-section "4.1")

(define (eval exp #!optional env)
  (if (or (pair? env) (null? env))
      ((analyze exp) env)
      (predefined-eval exp)))

(define (apply procedure arguments . more)
  (if (procedure? procedure)
      (predefined-apply predefined-apply procedure arguments more)
      (execute-application procedure arguments)))

(define (analyze exp)
  (cond ((variable? exp) (analyze-variable exp))
        ((self-evaluating? exp) (analyze-self-evaluating exp))
        ((if? exp) (analyze-if exp))
        ((cond? exp) (analyze (cond->if exp)))
        ((quoted? exp) (analyze-quoted exp))
        ((lambda? exp) (analyze-lambda exp))
        ((begin? exp) (analyze-sequence (begin-actions exp)))
        ((definition? exp) (analyze-definition exp))
        ((assignment? exp) (analyze-assignment exp))
        ;; A new special form goes above this line.
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))

(define ((analyze-self-evaluating exp) env) exp)
(define (analyze-quoted exp) (analyze-self-evaluating (text-of-quotation exp)))
(define ((analyze-variable exp) env) (lookup-variable-value exp env))

(define (analyze-assignment exp)
  (analyze-binding set-variable-value! (assignment-variable exp) (assignment-value exp)))
(define (analyze-definition exp)
  (analyze-binding define-variable! (definition-variable exp) (definition-value exp)))

(define (analyze-binding bind! variable exp)
  (define value (analyze exp))
  (lambda (env)
    (bind! variable (value env) env)
    'ok))

(define (analyze-if exp)
  (define predicate (analyze (if-predicate exp)))
  (define consequent (analyze (if-consequent exp)))
  (define alternative (analyze (if-alternative exp)))
  (lambda (env)
    ((if (true? (predicate env)) consequent alternative) env)))

(define (analyze-lambda exp)
  (define parameters (lambda-parameters exp))
  (define body (analyze-sequence (lambda-body exp)))
  (lambda (env) (make-procedure parameters body env)))

(define (analyze-sequence exps)
  (when (null? exps) (error "a sequence needs an expression"))
  (reduce-right (lambda (first rest) (lambda (env) (first env) (rest env)))
                #f
                (map analyze exps)))

(define (analyze-application exp)
  (define procedure (analyze (operator exp)))
  (define arguments (map analyze (operands exp)))
  (lambda (env)
    (execute-application (procedure env) (map (lambda (argument) (argument env)) arguments))))

(define (execute-application procedure arguments)
  (cond ((compound-procedure? procedure)
         ((procedure-body procedure) (environment-of-call procedure arguments)))
        ((primitive-procedure? procedure) (apply-primitive-procedure procedure arguments))
        (else (error "this cannot be called:" (printable procedure)))))

(define (environment-of-call procedure arguments)
  (extend-environment (procedure-parameters procedure) arguments (procedure-environment procedure)))
