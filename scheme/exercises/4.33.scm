(version 5)

(exercise "4.33" "Quoted lists that are lazy lists"
  (about "Write eval-quotation, and have the clause for quotations in eval call it. The lazy cons,
          car and cdr are already defined in the evaluator.")
  (hints "What expression would you type, to make a lazy list whose car is a and whose cdr is the
          quoted rest?"
         "For a pair, build a call of cons on its two parts, each quoted, and evaluate that.
          Anything else stays as it is.")

  (open-design)
  (try (interpret '(car (cdr '(a b c)))) b)

  (given "4.2.3")
  (with "mining")
  (frame (define (eval-quotation exp env) <??>))
  (changes eval)
  (define (run program)
    "running {program}, with the lazy cons, car and cdr,"
    (actual-value `(begin ,@(take lazy-list-definitions 3) ,program) the-global-environment))
  (for (((program value) (''a 'a) ('(car '(a b c)) 'a) ('(car (cdr (cdr '(a b 3)))) 3)
         ('(null? (cdr '(a))) #t)
         ('(null? '()) #t) ('(car (car (cdr '(a (b) c)))) 'b)))
    (expect (run program) value)))

;;; The worked answer

;; The two parts are quoted again, so each becomes lazy in its turn when it is forced. The
;; global environment is used so that a local variable named cons cannot get in the way.
(define (eval-quotation exp env)
  (let ((datum (text-of-quotation exp)))
    (if (pair? datum)
        (eval (list 'cons (list 'quote (car datum)) (list 'quote (cdr datum)))
              the-global-environment)
        datum)))

(define (eval exp env)
  (cond ((variable? exp) (lookup-variable-value exp env))
        ((self-evaluating? exp) exp)
        ((if? exp) (eval-if exp env))
        ((cond? exp) (eval (cond->if exp) env))
        ((quoted? exp) (eval-quotation exp env))
        ((lambda? exp) (make-procedure (lambda-parameters exp) (lambda-body exp) env))
        ((begin? exp) (eval-sequence (begin-actions exp) env))
        ((definition? exp) (eval-definition exp env))
        ((assignment? exp) (eval-assignment exp env))
        ;; A new special form goes above this line.
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

(interpret '(car (cdr '(a b c)))) ; => b
