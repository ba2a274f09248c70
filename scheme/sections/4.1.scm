;;; Section 4.1: the metacircular evaluator. (driver-loop) starts it, and (interpret '(+ 1 2))
;;; evaluates one expression.
;;;
;;; note-call!, in-noted-call, environment-of-noted-call and error-in-environment are predefined.
;;; They change no value. They let the report of an error list the calls of the interpreted program.

(define apply-in-underlying-scheme predefined-apply)

;;; The core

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

(define (eval-application exp env)
  (define procedure (eval (operator exp) env))
  (define arguments (list-of-values (operands exp) env))
  (note-call! exp env arguments)
  (apply procedure arguments))

(define (apply procedure arguments)
  (if (compound-procedure? procedure)
      (eval-sequence (procedure-body procedure) (environment-of-call procedure arguments))
      (apply-if-primitive procedure arguments)))

;; The environment in which the body of a compound procedure is evaluated.
(define (environment-of-call procedure arguments)
  (environment-of-noted-call
   (lambda ()
     (extend-environment (procedure-parameters procedure)
                         arguments
                         (procedure-environment procedure)))))

(define (apply-if-primitive procedure arguments)
  (in-noted-call procedure
                 (lambda ()
                   (cond ((primitive-procedure? procedure)
                          (apply-primitive-procedure procedure arguments))
                         ;; This lets your own code go on writing (apply + numbers).
                         ((procedure? procedure) (apply-in-underlying-scheme procedure arguments))
                         (else (error "this cannot be called:" (printable procedure)))))))

(define (list-of-values exps env)
  (map (lambda (exp) (eval exp env)) exps))

(define (eval-if exp env)
  (eval (if (true? (eval (if-predicate exp) env)) (if-consequent exp) (if-alternative exp))
        env))

(define (eval-sequence exps env)
  (if (last-exp? exps)
      (eval (first-exp exps) env)
      (begin (eval (first-exp exps) env)
             (eval-sequence (rest-exps exps) env))))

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
(define (text-of-quotation exp) (cadr exp))

;; (set! variable value)
(define (assignment? exp) (tagged-list? exp 'set!))
(define (assignment-variable exp) (cadr exp))
(define (assignment-value exp) (caddr exp))

;; (define variable value), or (define (variable parameter ...) body ...)
(define (definition? exp) (tagged-list? exp 'define))
(define (definition-variable exp)
  (let ((target (cadr exp)))
    (if (pair? target) (car target) target)))
(define (definition-value exp)
  (let ((target (cadr exp)))
    (if (pair? target) (make-lambda (cdr target) (cddr exp)) (caddr exp))))

;; (lambda (parameter ...) body ...)
(define (lambda? exp) (tagged-list? exp 'lambda))
(define (lambda-parameters exp) (cadr exp))
(define (lambda-body exp) (cddr exp))
(define (make-lambda parameters body) (append (list 'lambda parameters) body))

;; (if predicate consequent alternative), where the last may be left out
(define (if? exp) (tagged-list? exp 'if))
(define (if-predicate exp) (cadr exp))
(define (if-consequent exp) (caddr exp))
(define (if-alternative exp) (if (pair? (cdddr exp)) (cadddr exp) 'false))
(define (make-if predicate consequent alternative) (list 'if predicate consequent alternative))

;; (begin action ...)
(define (begin? exp) (tagged-list? exp 'begin))
(define (begin-actions exp) (cdr exp))
(define (make-begin exps) (cons 'begin exps))
(define (first-exp exps) (car exps))
(define (rest-exps exps) (cdr exps))
(define (last-exp? exps) (null? (rest-exps exps)))
(define (sequence->exp exps)
  (cond ((null? exps) '())
        ((pair? (rest-exps exps)) (make-begin exps))
        (else (first-exp exps))))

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
(define (make-procedure parameters body env) (list 'procedure parameters body env))
(define (compound-procedure? value) (tagged-list? value 'procedure))
(define (procedure-parameters procedure) (cadr procedure))
(define (procedure-body procedure) (caddr procedure))
(define (procedure-environment procedure) (cadddr procedure))

;; (primitive implementation)
(define (primitive-procedure? value) (tagged-list? value 'primitive))
(define (primitive-implementation procedure) (cadr procedure))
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
  (if (= (length variables) (length values))
      (cons (make-frame variables values) env)
      (error "these parameters and arguments differ in number:" variables (printable values))))

;; The frame's values from the variable's on, or false.
(define (place-in-frame variable frame)
  (define (search variables values)
    (and (pair? variables)
         (if (eq? (car variables) variable) values (search (cdr variables) (cdr values)))))
  (search (frame-variables frame) (frame-values frame)))

(define (place-in-environment variable env)
  (define (search frames)
    (if (eq? frames the-empty-environment)
        (error-in-environment env "Unbound variable" variable)
        (or (place-in-frame variable (first-frame frames))
            (search (enclosing-environment frames)))))
  (search env))

(define (lookup-variable-value variable env) (car (place-in-environment variable env)))
(define (set-variable-value! variable value env)
  (set-car! (place-in-environment variable env) value))
(define (define-variable! variable value env)
  (let ((place (place-in-frame variable (first-frame env))))
    (if place
        (set-car! place value)
        (add-binding-to-frame! variable value (first-frame env)))))

;;; The global environment

;; Each is (name implementation). To have another, add its name.
(define primitive-procedures
  (map (lambda (name) (list name (predefined-eval name)))
       '(car cdr cons null? pair? list + - * / = < > <= >= eq? equal? not
         cadr cddr caddr set-car! set-cdr! length append reverse list-ref memq member assoc
         remainder quotient modulo abs min max sqrt square zero? even? odd? prime?
         number? integer? symbol? string? display newline runtime random error)))
(define (primitive-procedure-names) (map car primitive-procedures))
(define (primitive-procedure-objects)
  (map (lambda (entry) (list 'primitive (cadr entry))) primitive-procedures))

(define (primitive-environment)
  (extend-environment (append '(true false) (primitive-procedure-names))
                      (append (list true false) (primitive-procedure-objects))
                      the-empty-environment))
(define (setup-environment) (primitive-environment))
(define the-global-environment (setup-environment))

(define (interpret exp) (printable (eval exp the-global-environment)))

;;; The driver loop

(define input-prompt ";;; M-Eval input:")
(define output-prompt ";;; M-Eval value:")
(define (prompt-for-input text) (fresh-line) (newline) (display text) (newline))
(define (announce-output text) (fresh-line) (display text) (newline))

;; An environment holds the procedures that hold it, so it is left out, as far as a screen could
;; show.
(define (printable value)
  (define room 2000)
  (define (tidy part)
    (set! room (- room 1))
    (cond ((not (pair? part)) part)
          ((< room 0) '...)
          ((and (compound-procedure? part) (list? part) (= (length part) 4))
           (list 'compound-procedure (procedure-parameters part) (caddr part) '<procedure-env>))
          ((tagged-list? part 'compiled-procedure) '<compiled-procedure>)
          ((tagged-list? part 'thunk) '<thunk>)
          (else (cons (tidy (car part)) (tidy (cdr part))))))
  (tidy value))
(define (user-print value) (display (printable value)))

;; Asks for one input after another, and hands each to respond. An error or Ctrl-C ends only that
;; one.
(define (converse respond)
  (after-an-error (lambda () (converse respond)))
  (prompt-for-input input-prompt)
  (respond (read))
  (converse respond))

(define (show-output value)
  (announce-output output-prompt)
  (user-print value))

(define (driver-loop)
  (converse (lambda (input) (show-output (eval input the-global-environment)))))

;;; Not in the student's copy

;; What is not meant for the evaluator goes to the predefined eval, and likewise for apply.
(define (or-predefined-eval own)
  (lambda (exp #!optional env)
    (if (or (pair? env) (null? env)) (own exp env) (predefined-eval exp))))
(define (or-predefined-apply own)
  (lambda (procedure . rest)
    (predefined-apply (if (procedure? procedure) predefined-apply own) procedure rest)))
(define eval (or-predefined-eval eval))
(define apply (or-predefined-apply apply))

(define (announce-error problem)
  (announce-output (string ";;; Error: "
                           (if (error? problem) (condition/report-string problem) problem))))
