;;; An evaluator in the style of section 4.1: it keeps apply, and then redefines it and eval.

(define host-apply apply)
(define (extend names values env) (cons (map cons names values) env))
(define (binding name env)
  (cond ((null? env) (error "unbound:" name))
        ((assq name (car env)))
        (else (binding name (cdr env)))))

(define (eval x env)
  (cond ((symbol? x) (cdr (binding x env)))
        ((not (pair? x)) x)
        ((get 'eval (car x)) => (lambda (rule) (rule (cdr x) env)))
        (else (apply (eval (car x) env) (map (lambda (operand) (eval operand env)) (cdr x))))))
(define (eval-all xs env) (fold-left (lambda (ignored x) (eval x env)) 'nothing xs))
(define (apply f arguments)
  (if (tagged-list? f 'closure)
      (eval-all (caddr f) (extend (cadr f) arguments (cadddr f)))
      (host-apply f arguments)))

(put 'eval 'quote (lambda (parts env) (car parts)))
(put 'eval
     'if
     (lambda (parts env) (eval (if (eval (car parts) env) (cadr parts) (caddr parts)) env)))
(put 'eval 'lambda (lambda (parts env) (list 'closure (car parts) (cdr parts) env)))
(put 'eval 'set! (lambda (parts env) (set-cdr! (binding (car parts) env) (eval (cadr parts) env))))
(put 'eval 'define
     (lambda (parts env)
       (set-car! env (cons (cons (car parts) (eval (cadr parts) env)) (car env)))
       'ok))

(define global (extend '(+ - * < cons) (list + - * < cons) '()))
(eval '(define fact (lambda (n) (if (< n 1) 1 (* n (fact (- n 1)))))) global) ; => ok
(eval '(fact 25) global)                                ; => 15511210043330985984000000
(eval '(define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))) global) ; => ok
(eval '(fib 12) global)                                 ; => 144
(eval '(define tick ((lambda (n) (lambda () (set! n (+ n 1)) n)) 0)) global) ; => ok
(eval '(cons (tick) (cons (tick) '())) global)          ; => (1 2)
(eval 'nowhere global) ; error: unbound: nowhere ... in (binding 'nowhere
;; Its environments are circular, so they print with a label.
(string-ref (with-output-to-string (lambda () (write global))) 0) ; => #\#
