(version 5)

(exercise "5.50" "Compiling the metacircular evaluator"
  (about "Quote the evaluator's definitions in one begin, compile that, and run it. Add the
          primitives that it needs.")
  (hints "Which special forms does the evaluator's text use that the compiler does not know? Which
          procedures does it use that the machine's global environment lacks?"
         "There are now three levels of procedure. Watch for every place where one level hands a
          procedure to another, as in exercise 4.14.")

  (given "5.5")
  (try (run-code (compile '(begin (define (double x) (+ x x)) (double 2)) 'val 'next))))

;;; The worked answer

;; This is an outline, with a very small evaluator in the place of the whole.
;;
;; First, quote the definitions of section 4.1 in one begin. Give the compiler let, and and or
;; as derived expressions, or write the evaluator without them.
;;
;; Second, add to the machine's global environment each primitive that the evaluator uses. map
;; cannot be one, for the reason of exercise 4.14, so define it inside the begin.
;;
;; Third, mind the levels. To the compiled evaluator, car is one of the machine's tagged
;; primitives, and it wraps that in a tag of its own. So the apply that it uses for primitives
;; must be the machine's apply-primitive-procedure.
(define-variable! 'apply-primitive
                  (list 'primitive apply-primitive-procedure)
                  the-global-environment)

(define small-evaluator
  '(begin
     (define (map f items) (if (null? items) '() (cons (f (car items)) (map f (cdr items)))))
     (define (evaluate exp env)
       (cond ((number? exp) exp)
             ((symbol? exp) (cdr (assoc exp env)))
             ((eq? (car exp) 'lambda) (list 'closure (car (cadr exp)) (caddr exp) env))
             (else (call (evaluate (car exp) env)
                         (map (lambda (operand) (evaluate operand env)) (cdr exp))))))
     (define (call procedure arguments)
       (if (eq? (car procedure) 'closure)
           (evaluate (caddr procedure)
                     (cons (cons (cadr procedure) (car arguments)) (list-ref procedure 3)))
           (apply-primitive (cadr procedure) arguments)))
     (evaluate '((lambda (x) (* x x)) 7) (list (list '* 'built-in *)))))

(run-code (compile small-evaluator 'val 'next)) ; => 49
