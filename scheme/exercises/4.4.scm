(version 5)

(exercise "4.4" "and and or"
  (about "Give the evaluator and and or. Write the two procedures, and add a clause for each to
          eval. If you make them derived expressions, write and->if and or->if in their place.")
  (hints "What do (and) and (or) give? And which value does (and 1 2) give?"
         "Go along the expressions, and stop at the first value that decides the matter. Take care
          to evaluate none of them twice.")

  (try (eval '(list (and 1 2) (or false 3)) the-global-environment) (2 3))
  (reads eval-and eval-or)
  (given "4.1")
  (with "mining" "evaluators")
  (frame (define (eval-and exp env) <??>)
         (define (eval-or exp env) <??>))
  (changes eval)
  (form-by-any 'and 'eval-and 'and->if)
  (form-by-any 'or 'eval-or 'or->if)
  (define (a-test depth)
    (if (and (> depth 0) (= (pick 3) 2))
        (cons (one-of 'and 'or) (list-of 0 3 (a-test (- depth 1))))
        `(show ,(one-of 1 'false 2 ''a))))
  (for ((keyword 'and 'or))
    (for-any ((program (cons keyword (list-of 0 4 (a-test 1)))))
      (expect (runs-rightly? program) #t))))

;;; The worked answer

;; The last expression gives the value of the whole, so it is evaluated as a tail call.
(define (eval-and exp env)
  (define (next exps)
    (cond ((last-exp? exps) (eval (first-exp exps) env))
          ((true? (eval (first-exp exps) env)) (next (rest-exps exps)))
          (else false)))
  (if (null? (cdr exp)) true (next (cdr exp))))

;; The let keeps the value, so that the expression need not be evaluated again.
(define (eval-or exp env)
  (define (next exps)
    (if (last-exp? exps)
        (eval (first-exp exps) env)
        (let ((value (eval (first-exp exps) env)))
          (if (true? value) value (next (rest-exps exps))))))
  (if (null? (cdr exp)) false (next (cdr exp))))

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
        ((tagged-list? exp 'and) (eval-and exp env))
        ((tagged-list? exp 'or) (eval-or exp env))
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))
