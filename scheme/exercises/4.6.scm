(version 5)

(exercise "4.6" "let, as a derived expression"
  (about "A let becomes the call of a lambda. Write let->combination, and add a clause for let to
          eval.")
  (hints "Write a let and its combination one above the other. Where does each part of the one go in
          the other?"
         "The parameters are the first elements of the bindings, and the operands are their second
          elements. The body is a list of expressions, and there may be more than one.")

  (try (eval '(let ((x 7)) (* x x)) the-global-environment) 49)
  (ask (let->combination exp))
  (changes eval)
  (given "4.1")
  (with "mining" "evaluators")
  (derived-form let let->combination)
  (expect (runs-rightly? '(let ((x 1)) x)) #t)
  (for-any ((names (some-of 0 3 '(x y z))) (program (a-let 'let names)))
    (expect (runs-rightly? program) #t)))

;;; The worked answer

(define (let-bindings exp) (cadr exp))
(define (let-body exp) (cddr exp))

;; The result is only another expression. It is the clause in eval that has it evaluated.
(define (let->combination exp)
  (cons (make-lambda (map car (let-bindings exp)) (let-body exp))
        (map cadr (let-bindings exp))))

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
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

(let->combination '(let ((x 7)) (* x x))) ; => ((lambda (x) (* x x)) 7)
