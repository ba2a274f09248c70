;;; What the worked answers of chapter 5 state, beyond what they show themselves.

;;; 5.5
(define (numbers-pushed machine)
  (let ((numbers '()) (plain push))
    (fluid-let ((push (lambda (stack value)
                        (if (number? value) (set! numbers (cons value numbers)))
                        (plain stack value))))
      (run-with-n machine 3))
    (list (reverse numbers) (cadr ((machine 'stack) 'statistics)))))
(numbers-pushed factorial-machine) ; => ((3 2) 4)
(numbers-pushed fibonacci-machine) ; => ((3 2 1 1) 4)

;;; 5.11
(length (filter pair? fibonacci-controller)) ; => 22

;;; 5.19
(define machine (arithmetic-machine '(a b t) gcd-controller))
(set-register-contents! machine 'a 206)
(set-register-contents! machine 'b 40)
(set-breakpoint machine 'again 4)
(printed-by (start machine)) ; => (|(breakpoint| again |4)|)
(get-register-contents machine 't) ; => 40
(printed-by (proceed-machine machine))
(get-register-contents machine 't) ; => 6
(cancel-breakpoint machine 'again 4)
(proceed-machine machine) ; => done
(get-register-contents machine 'a) ; => 2

;;; 5.25
(interpret '(define count 0))
(interpret '(define (id x) (set! count (+ count 1)) x))
(interpret '(list ((lambda (x) (* x x)) (id 10)) count)) ; => (100 1)

;;; 5.26
(map (lambda (n) (cadr (stack-use `(factorial ,n)))) '(1 2 30)) ; => (10 10 10)

;;; 5.28
(coefficients (lambda (n) (car (stack-use `(iterative ,n))))) ; => (37 33)
(coefficients (lambda (n) (car (stack-use `(recursive ,n))))) ; => (34 -16)

;;; 5.29
(map car (list (stack-use '(fib 0)) (stack-use '(fib 1)))) ; => (16 16)

;;; 5.30
(insert-after! 'signal-error '((goto (label interpreted))))
(interpret '(+ 1 x)) ; => (unbound-variable x)
(interpret '(set! x 1)) ; => (unbound-variable x)
(interpret '((lambda (x) x))) ; => (wrong-number-of-arguments (x))
(interpret '(car (/ 1 0))) ; => (bad-arguments (1 0))
(interpret '((lambda (x) (set! x (/ x 2)) x) 8)) ; => 4

;;; 5.32
(interpret '((if true + -) (* 2 3) 1)) ; => 7

;;; 5.33
(saved-in (compile factorial 'val 'next)) ; => (continue env continue proc argl proc)
(saved-in (compile factorial-alt 'val 'next)) ; => (continue env continue proc env proc)

;;; 5.42
(define code (compile example 'val 'next '()))
(calls-of lexical-address-lookup (run-code code)) ; => 4

;;; 5.43
(calls-of define-variable! (run-code code)) ; => 0

;;; 5.45
(define (formulas)
  (map (lambda (part) (coefficients (lambda (n) (part (stack-use `(factorial ,n))))))
       (list car cadr)))
(formulas) ; => ((6 1) (3 -1))
(interpret '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n))))
(formulas) ; => ((32 -16) (5 3))
(define plain-factorial '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n))))
(load "ex5.38.scm")
(saved-in (compile plain-factorial 'val 'next)) ; => (continue env)

;;; 5.46
(define (formulas use)
  (list (coefficients-for next-fibonacci (lambda (n) (car (use n))))
        (coefficients (lambda (n) (cadr (use n))))))
(define (use-of-fib n) (stack-use `(fib ,n)))
(formulas use-of-fib) ; => ((10 -3) (3 -1))
(formulas special-stack-use) ; => ((4 -4) (2 -2))
(interpret '(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))
(formulas use-of-fib) ; => ((56 -40) (5 3))

;;; 5.47
(run-instructions (list (car eceval-controller)))
(run-code (compile '(define (f x) (g (+ 1 ((h) x)))) 'val 'next))
(interpret '(define (g x) (* x 2)))
(interpret '(define (h) g))
(interpret '(f 5)) ; => 22

;;; 5.49
(define inputs '((define (twice x) (* x 2)) (twice 21)))
(define (read)
  (let ((input (car inputs)))
    (set! inputs (cdr inputs))
    input))
(last (printed-by (value-or-error (start compiling-machine)))) ; => compile:
(lookup-variable-value 'twice the-global-environment)
(and (memv 42
           (begin (set! inputs '((twice 21)))
                  (printed-by (value-or-error (start compiling-machine)))))
     #t) ; => #t
