;;; Section 4.1.7: the evaluator that analyses an expression once, and then only runs it.
;;; To analyse is to make an execution procedure, which takes an environment.

(load-section "4.1")

(define (eval exp env) ((analyze exp) env))

(define (apply procedure arguments) (execute-application procedure arguments))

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

(define (analyze-self-evaluating exp) (lambda (env) exp))
(define (analyze-quoted exp) (analyze-self-evaluating (text-of-quotation exp)))
(define (analyze-variable exp) (lambda (env) (lookup-variable-value exp env)))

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
  (cond ((null? exps) (error "a sequence needs an expression"))
        ((last-exp? exps) (analyze (first-exp exps)))
        (else (let ((now (analyze (first-exp exps)))
                    (later (analyze-sequence (rest-exps exps))))
                (lambda (env) (now env) (later env))))))

(define (analyze-application exp)
  (define operator-code (analyze (operator exp)))
  (define operand-codes (map analyze (operands exp)))
  (lambda (env)
    (define procedure (operator-code env))
    (define arguments (map (lambda (code) (code env)) operand-codes))
    (note-call! exp env arguments)
    (execute-application procedure arguments)))

(define (execute-application procedure arguments)
  (if (compound-procedure? procedure)
      ((procedure-body procedure) (environment-of-call procedure arguments))
      (apply-if-primitive procedure arguments)))

;;; Not in the student's copy

(define eval (or-predefined-eval eval))
(define apply (or-predefined-apply apply))
