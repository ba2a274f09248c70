;;; Section 4.3: the evaluator with amb. (driver-loop) starts it. It also has let, and and or.
;;;
;;; An execution procedure takes an environment and two continuations. It gives succeed a value and
;;; the way to ask for another, or else it calls fail.

(load-section "4.1")

(define (ambeval exp env succeed fail) ((analyze exp) env succeed fail))

(define (analyze exp)
  (cond ((variable? exp) (analyze-variable exp))
        ((self-evaluating? exp) (analyze-self-evaluating exp))
        ((amb? exp) (analyze-amb exp))
        ((if? exp) (analyze-if exp))
        ((cond? exp) (analyze (cond->if exp)))
        ((quoted? exp) (analyze-quoted exp))
        ((lambda? exp) (analyze-lambda exp))
        ((begin? exp) (analyze-sequence (begin-actions exp)))
        ((definition? exp) (analyze-definition exp))
        ((assignment? exp) (analyze-assignment exp))
        ((tagged-list? exp 'let)
         (analyze (cons (make-lambda (map first (second exp)) (cddr exp)) (map second (second exp)))))
        ((tagged-list? exp 'and) (analyze-until false? #t (cdr exp)))
        ((tagged-list? exp 'or) (analyze-until true? #f (cdr exp)))
        ;; A new special form goes above this line.
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))

;; (amb choice ...)
(define (amb? exp) (tagged-list? exp 'amb))
(define (amb-choices exp) (cdr exp))

(define (analyze-amb exp)
  (fold-right (lambda (choice others)
                (lambda (env succeed fail)
                  (choice env succeed (lambda () (others env succeed fail)))))
              (lambda (env succeed fail) (fail))
              (map analyze (amb-choices exp))))

;; The execution procedure that runs another, and then calls (next value env succeed fail).
(define ((followed-by first next) env succeed fail)
  (first env (lambda (value retry) (next value env succeed retry)) fail))

(define ((analyze-self-evaluating exp) env succeed fail) (succeed exp fail))
(define (analyze-quoted exp) (analyze-self-evaluating (text-of-quotation exp)))
(define ((analyze-variable exp) env succeed fail) (succeed (lookup-variable-value exp env) fail))

(define (analyze-lambda exp)
  (define body (analyze-sequence (lambda-body exp)))
  (lambda (env succeed fail)
    (succeed (make-procedure (lambda-parameters exp) body env) fail)))

(define (analyze-if exp)
  (define consequent (analyze (if-consequent exp)))
  (define alternative (analyze (if-alternative exp)))
  (followed-by (analyze (if-predicate exp))
               (lambda (value env succeed fail)
                 ((if (true? value) consequent alternative) env succeed fail))))

(define (analyze-sequence exps) (analyze-until (const #f) 'ok exps))

;; Evaluates one after another, until a value is decisive or is the last.
(define (analyze-until decisive? if-none exps)
  (reduce-right (lambda (first rest)
                  (followed-by first
                               (lambda (value env succeed fail)
                                 (if (decisive? value) (succeed value fail) (rest env succeed fail)))))
                (analyze-self-evaluating if-none)
                (map analyze exps)))

(define (analyze-definition exp)
  (followed-by (analyze (definition-value exp))
               (lambda (value env succeed fail)
                 (define-variable! (definition-variable exp) value env)
                 (succeed 'ok fail))))

;; Going back undoes it.
(define (analyze-assignment exp)
  (define variable (assignment-variable exp))
  (followed-by (analyze (assignment-value exp))
               (lambda (value env succeed fail)
                 (define before (lookup-variable-value variable env))
                 (define (undo) (set-variable-value! variable before env) (fail))
                 (set-variable-value! variable value env)
                 (succeed 'ok undo))))

(define (analyze-application exp)
  (define arguments (map analyze (operands exp)))
  (followed-by (analyze (operator exp))
               (lambda (procedure env succeed fail)
                 (define (call values retry) (execute-application procedure values succeed retry))
                 (get-args arguments env call fail))))

(define (get-args arguments env succeed fail)
  (let gather ((left arguments) (values '()) (retry fail))
    (if (null? left)
        (succeed (reverse values) retry)
        ((car left) env (lambda (value retry) (gather (cdr left) (cons value values) retry)) retry))))

(define (execute-application procedure arguments succeed fail)
  (cond ((compound-procedure? procedure)
         (let ((env (extend-environment (procedure-parameters procedure)
                                        arguments
                                        (procedure-environment procedure))))
           ((procedure-body procedure) env succeed fail)))
        ((primitive-procedure? procedure) (succeed (apply-primitive-procedure procedure arguments) fail))
        (else (error "this cannot be called:" (printable procedure)))))

;; The text's first procedures are there from the start.
(define the-global-environment
  (let ((env (setup-environment)))
    (ambeval '(begin
                (define (require ok?) (if ok? 'ok (amb)))
                (define (an-element-of items)
                  (if (null? items) (amb) (amb (car items) (an-element-of (cdr items)))))
                (define (an-integer-starting-from low) (amb low (an-integer-starting-from (+ low 1))))
                (define (distinct? items)
                  (or (null? items) (and (not (member (car items) (cdr items))) (distinct? (cdr items))))))
             env
             (lambda (value fail) env)
             #f)))

(define input-prompt ";;; Amb-Eval input:")
(define output-prompt ";;; Amb-Eval value:")

(define (driver-loop)
  (define (no-problem) (announce-output ";;; There is no current problem"))
  (define try-again no-problem)
  (define (start input)
    (announce-output ";;; Starting a new problem")
    (ambeval input
             the-global-environment
             (lambda (value retry) (set! try-again retry) (show-output value))
             (lambda () (announce-output ";;; There are no more values of") (user-print input))))
  (converse (lambda (input)
              (let ((retry try-again))
                (set! try-again no-problem)
                (if (eq? input 'try-again) (retry) (start input))))))
