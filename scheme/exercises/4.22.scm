(version 5)

(exercise "4.22" "let in the analysing evaluator"
  (about "Write let->combination again, and give analyze a clause for let.")
  (hints "How does analyze deal with cond, which is also a derived expression?")

  (open-design)
  (try (eval '(let ((x 7)) (* x x)) the-global-environment) 49)
  (given "4.1.7")
  (with "mining" "evaluators")
  (frame (define (let->combination exp) <??>))
  (changes analyze)
  (set! dispatcher 'analyze)
  (define (run-in program env) ((analyze program) env))
  (form-by-any 'let)
  (expect (runs-rightly? '(let ((x 1)) x)) #t)
  (for-any ((names (some-of 0 3 '(x y z))) (program (a-let 'let names)))
    (expect (runs-rightly? program) #t)))

;;; The worked answer

(define (let->combination exp)
  (cons (make-lambda (map car (cadr exp)) (cddr exp))
        (map cadr (cadr exp))))

;; The rewriting is now done once, during the analysis, however often the let is run.
(define (analyze exp)
  (cond ((variable? exp) (analyze-variable exp))
        ((self-evaluating? exp) (analyze-self-evaluating exp))
        ((if? exp) (analyze-if exp))
        ((cond? exp) (analyze (cond->if exp)))
        ((quoted? exp) (analyze-quoted exp))
        ((lambda? exp) (analyze-lambda exp))
        ((begin? exp) (analyze-sequence (begin-actions exp)))
        ((definition? exp) (analyze-definition exp))
        ((assignment? exp) (analyze-assignment exp))
        ((tagged-list? exp 'let) (analyze (let->combination exp)))
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))
