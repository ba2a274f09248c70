(version 5)

(exercise "4.7" "let*, as nested lets"
  (about "In a let*, each binding sees those before it. Write let*->nested-lets, and add a clause
          for let* to eval. Say in a comment whether that clause is enough.")
  (hints "What is a let* with one binding? What is left of a longer one once its first binding is
          made?"
         "Make a let for the first binding, whose body is a let* of the others. eval will come back
          to that.")

  (try (eval '(let* ((x 3) (y (+ x 2))) (* x y)) the-global-environment) 15)
  (continues "4.6")
  (ask (let*->nested-lets exp))
  (frame
    ;; This is the section's eval, with the clause of exercise 4.6.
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
            ((tagged-list? exp 'let) (eval (let->combination exp) env))
            ;; A new special form goes above this line.
            ((application? exp) (eval-application exp env))
            (else (error "this is no kind of expression:" exp)))))
  (given "4.1")
  (with "mining" "evaluators")
  (derived-form let* let*->nested-lets)
  (needs-let)
  (expect (runs-rightly? '(let* ((x 1) (y (+ x 1))) y)) #t)
  (for-any ((names (list-of 1 4 (one-of 'x 'y 'z))) (program (a-let 'let* names)))
    (expect (runs-rightly? program) #t)))

;;; The worked answer

;; Each binding gets a let of its own, inside those of the bindings before it.
(define (let*->nested-lets exp)
  (define (nest bindings)
    (if (or (null? bindings) (null? (cdr bindings)))
        (cons 'let (cons bindings (cddr exp)))
        (list 'let (list (car bindings)) (nest (cdr bindings)))))
  (nest (cadr exp)))

;; The one clause is enough. It hands a let back to eval, which rewrites that in its turn.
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
        ((tagged-list? exp 'let) (eval (let->combination exp) env))
        ((tagged-list? exp 'let*) (eval (let*->nested-lets exp) env))
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

(interpret '(let* ((x 3) (y (+ x 2)) (z (+ x y 5))) (* x z))) ; => 39
