(version 5)

(exercise "4.26" "unless, as a derived expression"
  (about "(unless condition usual exceptional) evaluates usual if the condition is false, and
          otherwise exceptional. Make it a derived expression, and add a clause for it to eval. Give
          Alyssa's side of the argument in a comment.")
  (hints "Which existing form does the same as unless, with its parts in another order?"
         "For Alyssa's side, think of a procedure that takes a procedure, such as map. Can it be
          given if?")

  (open-design)
  (try (eval '(unless (= 1 2) 'usual (/ 1 0)) the-global-environment) usual)
  (find (unless->if exp))
  (changes eval)
  (given "4.1")
  (with "mining" "evaluators")
  (derived-form unless unless->if)
  (for (((program same)
         ('(unless false 1 2) 1)
         ('(unless true 1 2) 2)
         ('(unless (show false) (show 1) (show 2)) '(begin (show false) (show 1)))
         ('(unless (show 0) (show 1) (unless (< 2 1) (show 2) (show 3)))
          '(begin (show 0) (show 2)))))
    (expect (runs-like? program same) #t)))

;;; The worked answer

;; Ben's side: as a special form, unless evaluates only the branch that it chooses.
(define (unless->if exp)
  (make-if (cadr exp) (cadddr exp) (caddr exp)))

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
        ((tagged-list? exp 'unless) (eval (unless->if exp) env))
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

;; Alyssa's side: a special form is no value, so it cannot be passed to map. As a procedure it
;; could choose from two lists, element by element, as this one does.
(define (unless-procedure condition usual exceptional)
  (if condition exceptional usual))

(map unless-procedure (list false true false) '(1 2 3) '(a b c)) ; => (1 b 3)
