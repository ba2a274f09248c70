(version 5)

(exercise "4.3" "Data-directed eval"
  (about "Rewrite eval so that it looks up special forms in the table. (put 'eval keyword handler)
          installs one, and a handler takes the expression and the environment. Install all the
          forms of the text.")
  (hints "Which kinds of expression have no tag to look up? Exercise 2.73 had such kinds too."
         "Deal with variables and self-evaluating expressions first. Then look up the car. If the
          table has nothing for it, the expression is an application.")

  (open-design)
  (try (begin (put 'eval 'answer (lambda (exp env) 42))
              (eval '(+ (answer) 1) the-global-environment))
       43)
  (ask (eval exp env))
  (given "4.1" put)
  (with "mining" "evaluators")
  (define (with-new-form program)
    "running {program}, after putting a handler for (second-of a b) that evaluates only b,"
    (put 'eval 'second-of (lambda (exp env) (eval (caddr exp) env)))
    (run program))
  (for ((program 1 ''a '(+ 1 2) '(if (< 2 1) (show 1) (show 2)) '(begin (show 1) 2)
                 '((lambda (x) (set! x (+ x 1)) x) 1)
                 '(begin (define (f x) (* x 2)) (f 4))
                 '(cond ((= 1 2) 1) (else (show 2) 3))))
    (expect (runs-rightly? program) #t))
  (expect (with-new-form '((lambda (x) (second-of (car 1) x)) 5)) 5))

;;; The worked answer

;; As in exercise 2.73, the expressions with no tag must be tested for directly. The
;; difference is that an unknown tag is no error here: it is the operator of an application.
(define (eval exp env)
  (cond ((self-evaluating? exp) exp)
        ((variable? exp) (lookup-variable-value exp env))
        ((not (pair? exp)) (error "this is no kind of expression:" exp))
        ((get 'eval (car exp)) ((get 'eval (car exp)) exp env))
        (else (eval-application exp env))))

(put 'eval 'quote (lambda (exp env) (text-of-quotation exp)))
(put 'eval 'set! eval-assignment)
(put 'eval 'define eval-definition)
(put 'eval 'if eval-if)
(put 'eval 'cond (lambda (exp env) (eval (cond->if exp) env)))
(put 'eval 'begin (lambda (exp env) (eval-sequence (begin-actions exp) env)))
(put 'eval 'lambda
     (lambda (exp env) (make-procedure (lambda-parameters exp) (lambda-body exp) env)))
