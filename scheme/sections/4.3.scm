;;; Section 4.3: the evaluator with amb. It also has let, and and or. (driver-loop) starts it.
;;; (interpret exp) gives the first value of one expression, and (possible-values exp) lists them.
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
         (analyze (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp)))))
        ((tagged-list? exp 'and) (analyze-until false? true (cdr exp)))
        ((tagged-list? exp 'or) (analyze-until true? false (cdr exp)))
        ;; A new special form goes above this line.
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))

;; (amb choice ...)
(define (amb? exp) (tagged-list? exp 'amb))
(define (amb-choices exp) (cdr exp))

(define (analyze-amb exp)
  (define codes (map analyze (amb-choices exp)))
  (lambda (env succeed fail)
    (define (choose-among left)
      (if (pair? left)
          ((car left) env succeed (lambda () (choose-among (cdr left))))
          (fail)))
    (choose-among codes)))

;; The execution procedure that runs another, and then calls (next value env succeed fail).
(define (followed-by code next)
  (lambda (env succeed fail)
    (code env (lambda (value retry) (next value env succeed retry)) fail)))

(define (analyze-self-evaluating exp) (lambda (env succeed fail) (succeed exp fail)))
(define (analyze-quoted exp) (analyze-self-evaluating (text-of-quotation exp)))
(define (analyze-variable exp)
  (lambda (env succeed fail) (succeed (lookup-variable-value exp env) fail)))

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

(define (analyze-sequence exps) (analyze-until (lambda (value) false) 'ok exps))

;; Evaluates one expression after another, until a value is decisive or is the last.
(define (analyze-until decisive? if-none exps)
  (cond ((null? exps) (analyze-self-evaluating if-none))
        ((last-exp? exps) (analyze (first-exp exps)))
        (else (let ((later (analyze-until decisive? if-none (rest-exps exps))))
                (followed-by (analyze (first-exp exps))
                             (lambda (value env succeed fail)
                               (if (decisive? value)
                                   (succeed value fail)
                                   (later env succeed fail))))))))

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
  (define operand-codes (map analyze (operands exp)))
  (followed-by (analyze (operator exp))
               (lambda (procedure env succeed fail)
                 (define (call arguments retry)
                   (note-call! exp env arguments succeed)
                   (execute-application procedure arguments succeed retry))
                 (get-args operand-codes env call fail))))

;; It evaluates the operands from left to right.
(define (get-args codes env succeed fail)
  (define (gather left found retry)
    (if (null? left)
        (succeed (reverse found) retry)
        ((car left) env (lambda (value retry) (gather (cdr left) (cons value found) retry)) retry)))
  (gather codes '() fail))

(define (execute-application procedure arguments succeed fail)
  (if (compound-procedure? procedure)
      ((procedure-body procedure) (environment-of-call procedure arguments) succeed fail)
      (succeed (apply-if-primitive procedure arguments) fail)))

;;; The global environment has the text's first procedures from the start.

(define first-definitions
  '(begin
     (define (require ok?) (if ok? 'ok (amb)))
     (define (an-element-of items)
       (if (null? items) (amb) (amb (car items) (an-element-of (cdr items)))))
     (define (an-integer-starting-from low) (amb low (an-integer-starting-from (+ low 1))))
     (define (distinct? items)
       (or (null? items) (and (not (member (car items) (cdr items))) (distinct? (cdr items)))))))

(define (setup-environment)
  (define env (primitive-environment))
  (ambeval first-definitions env (lambda (value retry) env) (lambda () env)))

(define the-global-environment (setup-environment))

(define (interpret exp)
  (ambeval exp
           the-global-environment
           (lambda (value retry) (printable value))
           (lambda () 'no-value)))

;; It stops at a hundred, since some searches have no end.
(define (possible-values exp)
  (define found '())
  (ambeval exp
           the-global-environment
           (lambda (value retry)
             (set! found (cons (printable value) found))
             (if (< (length found) 100) (retry) (reverse found)))
           (lambda () (reverse found))))

;;; The driver loop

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
