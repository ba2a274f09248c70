;;; Section 4.1: the metacircular evaluator. (driver-loop) starts it.

;; This file defines its own eval and apply. These are the predefined ones.
(define predefined-apply (access apply system-global-environment))
(define predefined-eval (access eval system-global-environment))
(define apply-in-underlying-scheme predefined-apply)

;;; The core

;; What is not meant for this evaluator goes to the predefined eval, and likewise for apply.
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
        ((application? exp)
         (let ((procedure (eval (operator exp) env)))
           (apply procedure (list-of-values (operands exp) env))))
        (else (error "this is no kind of expression:" exp))))

(define (apply procedure arguments . more)
  (cond ((compound-procedure? procedure)
         (let ((parameters (procedure-parameters procedure))
               (outer (procedure-environment procedure)))
           (eval-sequence (procedure-body procedure) (extend-environment parameters arguments outer))))
        ((primitive-procedure? procedure) (apply-primitive-procedure procedure arguments))
        ((procedure? procedure)
         (predefined-apply predefined-apply procedure arguments more))
        (else (error "this cannot be called:" (printable procedure)))))

(define (list-of-values exps env)
  (map (lambda (exp) (eval exp env)) exps))

(define (eval-if exp env)
  (eval (if (true? (eval (if-predicate exp) env)) (if-consequent exp) (if-alternative exp))
        env))

(define (eval-sequence exps env)
  (do ((left exps (rest-exps left)))
      ((last-exp? left) (eval (first-exp left) env))
    (eval (first-exp left) env)))

(define (eval-assignment exp env)
  (let ((value (eval (assignment-value exp) env)))
    (set-variable-value! (assignment-variable exp) value env)
    'ok))

(define (eval-definition exp env)
  (let ((value (eval (definition-value exp) env)))
    (define-variable! (definition-variable exp) value env)
    'ok))

;;; Expressions

(define (self-evaluating? exp) (or (number? exp) (boolean? exp) (string? exp) (char? exp)))
(define (variable? exp) (symbol? exp))

;; (quote datum)
(define (quoted? exp) (tagged-list? exp 'quote))
(define (text-of-quotation exp) (second exp))

;; (set! variable value)
(define (assignment? exp) (tagged-list? exp 'set!))
(define (assignment-variable exp) (second exp))
(define (assignment-value exp) (third exp))

;; (define variable value), or (define (variable parameter ...) body ...)
(define (definition? exp) (tagged-list? exp 'define))
(define (definition-variable exp)
  (let ((target (second exp)))
    (if (pair? target) (car target) target)))
(define (definition-value exp)
  (let ((target (second exp)))
    (if (pair? target) (make-lambda (cdr target) (cddr exp)) (third exp))))

;; (lambda (parameter ...) body ...)
(define (lambda? exp) (tagged-list? exp 'lambda))
(define (lambda-parameters exp) (second exp))
(define (lambda-body exp) (cddr exp))
(define (make-lambda parameters body) `(lambda ,parameters . ,body))

;; (if predicate consequent alternative), where the last may be left out
(define (if? exp) (tagged-list? exp 'if))
(define (if-predicate exp) (second exp))
(define (if-consequent exp) (third exp))
(define (if-alternative exp) (if (pair? (cdddr exp)) (fourth exp) 'false))
(define (make-if predicate consequent alternative) `(if ,predicate ,consequent ,alternative))

;; (begin action ...)
(define (begin? exp) (tagged-list? exp 'begin))
(define (begin-actions exp) (cdr exp))
(define (make-begin exps) `(begin . ,exps))
(define (first-exp exps) (car exps))
(define (rest-exps exps) (cdr exps))
(define (last-exp? exps) (null? (rest-exps exps)))
(define (sequence->exp exps)
  (case (length exps)
    ((0) '())
    ((1) (first-exp exps))
    (else (make-begin exps))))

;; (operator operand ...)
(define (application? exp) (pair? exp))
(define (operator exp) (car exp))
(define (operands exp) (cdr exp))
(define (no-operands? exps) (null? exps))
(define (first-operand exps) (car exps))
(define (rest-operands exps) (cdr exps))

;; (cond (predicate action ...) ...)
(define (cond? exp) (tagged-list? exp 'cond))
(define (cond-clauses exp) (cdr exp))
(define (cond-predicate clause) (car clause))
(define (cond-actions clause) (cdr clause))
(define (cond-else-clause? clause) (tagged-list? clause 'else))
(define (cond->if exp) (expand-clauses (cond-clauses exp)))

(define (expand-clauses clauses)
  (define (actions) (sequence->exp (cond-actions (car clauses))))
  (cond ((null? clauses) 'false)
        ((not (cond-else-clause? (car clauses)))
         (make-if (cond-predicate (car clauses)) (actions) (expand-clauses (cdr clauses))))
        ((null? (cdr clauses)) (actions))
        (else (error "else must start the last clause of a cond:" clauses))))

;;; Values

(define (false? value) (not value))
(define (true? value) (not (false? value)))

;; (procedure parameters body environment)
(define (make-procedure parameters body env) `(procedure ,parameters ,body ,env))
(define (compound-procedure? value) (tagged-list? value 'procedure))
(define (procedure-parameters procedure) (second procedure))
(define (procedure-body procedure) (third procedure))
(define (procedure-environment procedure) (fourth procedure))

;; (primitive implementation)
(define (primitive-procedure? value) (tagged-list? value 'primitive))
(define (primitive-implementation procedure) (second procedure))
(define (apply-primitive-procedure procedure arguments)
  (apply-in-underlying-scheme (primitive-implementation procedure) arguments))

;;; Environments: a list of frames, innermost first. A frame is (variables . values).

(define the-empty-environment '())
(define (first-frame env) (car env))
(define (enclosing-environment env) (cdr env))

(define (make-frame variables values) (cons variables values))
(define (frame-variables frame) (car frame))
(define (frame-values frame) (cdr frame))
(define (add-binding-to-frame! variable value frame)
  (set-cdr! frame (cons value (cdr frame)))
  (set-car! frame (cons variable (car frame))))

(define (extend-environment variables values env)
  (unless (= (length variables) (length values))
    (error "these parameters and arguments differ in number:" variables (printable values)))
  (cons (make-frame variables values) env))

;; The frame's values from the variable's on, or #f.
(define (place-in-frame variable frame)
  (do ((variables (frame-variables frame) (cdr variables))
       (values (frame-values frame) (cdr values)))
      ((or (null? variables) (eq? (car variables) variable))
       (and (pair? variables) values))))

(define (place-in-environment variable env)
  (when (eq? env the-empty-environment) (error "Unbound variable" variable))
  (or (place-in-frame variable (first-frame env))
      (place-in-environment variable (enclosing-environment env))))

(define (lookup-variable-value variable env) (car (place-in-environment variable env)))
(define (set-variable-value! variable value env) (set-car! (place-in-environment variable env) value))
(define (define-variable! variable value env)
  (let ((place (place-in-frame variable (first-frame env))))
    (if place
        (set-car! place value)
        (add-binding-to-frame! variable value (first-frame env)))))

;;; The global environment

;; Each is (name implementation).
(define primitive-procedures
  (let-syntax ((named (syntax-rules () ((_ name ...) (list (list 'name name) ...)))))
    (named car cdr cons null? pair? list + - * / = < > <= >= eq? equal? not
           cadr cddr caddr set-car! set-cdr! length append reverse list-ref memq member assoc
           remainder quotient modulo abs min max sqrt square zero? even? odd?
           number? integer? symbol? string? display newline runtime random error)))
(define (primitive-procedure-names) (map first primitive-procedures))
(define (primitive-procedure-objects)
  (map (lambda (entry) `(primitive ,(second entry))) primitive-procedures))

(define (setup-environment)
  (extend-environment `(true false . ,(primitive-procedure-names))
                      `(#t #f . ,(primitive-procedure-objects))
                      the-empty-environment))
(define the-global-environment (setup-environment))

;;; The driver loop

(define input-prompt ";;; M-Eval input:")
(define output-prompt ";;; M-Eval value:")
(define (prompt-for-input text) (fresh-line) (newline) (display text) (newline))
(define (announce-output text) (fresh-line) (display text) (newline))
(define (announce-error problem)
  (announce-output (string ";;; Error: " (if (error? problem) (condition/report-string problem) problem))))

;; An environment holds the procedures that hold it, so it is left out, as far as a screen could show.
(define (printable value)
  (define room 2000)
  (let tidy ((part value))
    (set! room (- room 1))
    (cond ((not (pair? part)) part)
          ((< room 0) '...)
          ((and (compound-procedure? part) (list? part) (= (length part) 4))
           `(compound-procedure ,(procedure-parameters part) ,(procedure-body part) <procedure-env>))
          ((tagged-list? part 'compiled-procedure) '<compiled-procedure>)
          ((tagged-list? part 'thunk) '<thunk>)
          (else (cons (tidy (car part)) (tidy (cdr part)))))))
(define (user-print value) (display (printable value)))

;; Asks for one input after another, and hands each to respond. An error ends only that one.
(define (converse respond)
  (prompt-for-input input-prompt)
  (guard (problem (#t (announce-error problem)))
    (respond (read)))
  (converse respond))

(define (show-output value)
  (announce-output output-prompt)
  (user-print value))

(define (driver-loop)
  (converse (lambda (input) (show-output (eval input the-global-environment)))))
