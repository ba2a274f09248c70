(version 5)

(exercise "4.20" "letrec, as a derived expression"
  (about "For part a, a letrec becomes a let, and then a set! for each variable. Add a clause for
          letrec to eval. For part b, draw the two environment diagrams in a comment.")
  (hints "In which environment are the expressions of a let evaluated? And those of a set! in its
          body?"
         "Bind each variable to the quoted symbol *unassigned*. Put the assignments at the start of
          the body.")

  (try (eval '(letrec ((f (lambda (n) (if (= n 0) 1 (* n (f (- n 1)))))))
                (f 5))
             the-global-environment)
       120)
  (continues "4.6")
  (reads letrec->let)
  (find (letrec->let exp))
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
  (derived-form letrec letrec->let)
  (needs-let)
  (define (some-procedures)
    (some-of 2 2 `((x (lambda (n) (if (= n 0) ,(a-sum '(z)) (y (- n 1)))))
                   (y (lambda (n) (if (= n 0) ,(a-sum '(z)) (x (show (- n 1)))))))))
  (define (a-letrec) `(letrec ,(some-procedures) ,@(list-of 0 1 '(show z)) (x ,(between 0 3))))
  (expect (runs-rightly? '(letrec ((x 1)) x)) #t)
  (for-any ((program (among-variables (a-letrec))))
    (expect (runs-rightly? program) #t)))

;;; The worked answer

;; The expressions are evaluated inside the let, so any procedure that they make can see all
;; the variables.
(define (letrec->let exp)
  (let ((bindings (cadr exp)))
    (append (list 'let (map (lambda (binding) (list (car binding) ''*unassigned*)) bindings))
            (map (lambda (binding) (cons 'set! binding)) bindings)
            (cddr exp))))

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
        ((tagged-list? exp 'letrec) (eval (letrec->let exp) env))
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

;; Part b. With either form, the rest of the body of f is evaluated in E2:
;;
;;   E2 [even? odd?] -> E1 [x: 5] -> global
;;
;; With letrec the two procedures are made in E2, so each finds the other. With let they are
;; operands, and are made in E1. A call of one of them extends E1, and cannot see the names in
;; E2.
