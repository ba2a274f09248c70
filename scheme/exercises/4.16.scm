(version 5)

(exercise "4.16" "Scanning out internal definitions"
  (about "Part a: looking up a variable whose value is the symbol *unassigned* is an error."
         "Part b: scan-out-defines takes a body, which is a list of expressions, and gives a body
          with no definitions."
         "Part c: install it in make-procedure or in procedure-body, and say in a comment which is
          better.")
  (hints "The new body is a let, and a let becomes a lambda. What happens when that lambda's own
          body is scanned in its turn?"
         "Leave a body with no definitions as it is. Otherwise bind each name to the quoted symbol,
          and turn each define into a set! where it stands.")

  (try (eval '((lambda () (define (f) (g)) (define (g) 2) (f))) the-global-environment) 2)
  (continues "4.6")
  (given "4.1")
  (with "mining" "evaluators")
  (needs-let)
  (allow-for-own-error)
  (define (looked-up name frames)
    "the value of {'name} in the frames {frames}, innermost first,"
    (lookup-variable-value
     name
     (fold-right (lambda (frame env) (extend-environment (map car frame) (map cadr frame) env))
                 the-empty-environment
                 frames)))
  (define (as-it-is body) (car (meaning (among-variables `((lambda () . ,body))))))
  (define (scanned body)
    "the value of the body that scan-out-defines makes of {body}, followed by the x, y and z outside
     it, which start as 10, 20 and 30,"
    (let ((new (scan-out-defines body)))
      (when (pair? (parts-that a-definition? new))
        (complain "(scan-out-defines '" body ") still has a definition: " new))
      (unless (attempt (lambda () (as-it-is new)))
        (complain "(scan-out-defines '" body ") gives " new ", which cannot be run as a body"))
      (as-it-is new)))
  (define (is-unassigned-at-first?)
    "whether x is *unassigned* when ((define y x) (define x 1) y) has been scanned, and y is
     defined"
    (eq? (car (scanned '((define y x) (define x 1) y))) '*unassigned*))
  (define (a-body-with-definitions)
    (append (some-of 1 2 `((define x ,(a-sum '(z))) (define (y) (list x z))))
            '((list x z))))
  (define (with-it-installed program)
    "running {program}"
    (define calls 0)
    (define (note arguments)
      (set! calls (+ calls 1))
      (when (> calls 300)
        (complain "running " program
                  " never ends. Even a body with no definitions is put in a let, "
                  "which makes another procedure to be scanned")))
    (unless (has-a-clause? 'let)
      (lacking "`eval` has no clause for `let` yet. Exercise 4.6 adds one"))
    (let ((value (watching 'scan-out-defines note (lambda () (run program)))))
      (when (= calls 0) (lacking "the evaluator does not call `scan-out-defines` yet"))
      value))
  (part "part a"
    (ask (lookup-variable-value variable env))
    (guess "keep the book's extend-environment"
      (expect (looked-up 'a '(((a 1) (b 2)))) 1))
    (expect (looked-up 'b '(((a 1)) ((c 3) (b 2)))) 2)
    (expect (looked-up 'a '(((a #f)))) #f)
    (expect (refuses? (looked-up 'b '(((a 1))))) #t)
    (expect (fails? (looked-up 'a '(((a *unassigned*))))) #t))
  (part "part b"
    (ask (scan-out-defines body))
    (guess "give a list of expressions, as a body is"
      (expect (scanned '((define x 1) x)) '(1 10 20 30)))
    (expect (scanned '((define (f) (g)) (define (g) 2) (f))) '(2 10 20 30))
    (for-any ((body (a-body-with-definitions)))
      (expect (scanned body) (as-it-is body)))
    (expect (scanned '((+ 1 1) 3)) '(3 10 20 30))
    (expect (is-unassigned-at-first?) #t))
  (changes make-procedure)
  (part "part c"
    (expect (with-it-installed '((lambda () (define (f) (g)) (define (g) 2) (f)))) 2)
    (expect (fails? (run '((lambda (x) ((lambda () (define y x) (define x 1) y))) 5))) #t)))

;;; The worked answer

(define (lookup-variable-value variable env)
  (let ((value (car (place-in-environment variable env))))
    (if (eq? value '*unassigned*)
        (error "this is used before its definition:" variable)
        value)))

;; A body with no definitions must stay as it is. The new let becomes a procedure whose body
;; is scanned too, and that would never end.
(define (scan-out-defines body)
  (define (unassigned exp) (list (definition-variable exp) ''*unassigned*))
  (define (without-define exp)
    (if (definition? exp)
        (list 'set! (definition-variable exp) (definition-value exp))
        exp))
  (let ((definitions (filter definition? body)))
    (if (null? definitions)
        body
        (list (cons 'let (cons (map unassigned definitions) (map without-define body)))))))

;; make-procedure is the better place. It runs once for each procedure that is made, but
;; procedure-body runs at every call.
(define (make-procedure parameters body env)
  (list 'procedure parameters (scan-out-defines body) env))
