(version 5)

(exercise "5.40" "The compile-time environment"
  (about "Give compile a fourth argument, the compile-time environment. Hand it from one code
          generator to the next, and extend it for each lambda.")
  (hints "Which code generators call compile, or will need the environment themselves? Which one
          makes the code that adds a frame at run time?")

  (given "5.5")
  (changes compile compile-and-go compile-variable compile-assignment compile-definition
           compile-binding compile-if compile-sequence compile-lambda compile-lambda-body
           compile-application)
  (try (show-code (compile '(lambda (x) x) 'val 'next))))

;;; The worked answer

;; scope is the compile-time environment: a list of frames, each a list of names. Constants
;; have no use for it.
(define (compile exp target linkage scope)
  (cond ((variable? exp) (compile-variable exp target linkage scope))
        ((self-evaluating? exp) (compile-self-evaluating exp target linkage))
        ((if? exp) (compile-if exp target linkage scope))
        ((cond? exp) (compile (cond->if exp) target linkage scope))
        ((quoted? exp) (compile-quoted exp target linkage))
        ((lambda? exp) (compile-lambda exp target linkage scope))
        ((begin? exp) (compile-sequence (begin-actions exp) target linkage scope))
        ((definition? exp) (compile-definition exp target linkage scope))
        ((assignment? exp) (compile-assignment exp target linkage scope))
        ((application? exp) (compile-application exp target linkage scope))
        (else (error "this is no kind of expression:" exp))))

(define (compile-and-go exp)
  (set! the-global-environment (setup-environment))
  (set-register-contents! eceval 'val (assemble (statements (compile exp 'val 'return '())) eceval))
  (set-register-contents! eceval 'flag true)
  (start eceval))

(define (compile-variable exp target linkage scope)
  (end-with-linkage linkage
                    (assigning target '(env) '(op lookup-variable-value) `(const ,exp) '(reg env))))

(define (compile-assignment exp target linkage scope)
  (compile-binding 'set-variable-value!
                   (assignment-variable exp)
                   (assignment-value exp)
                   target
                   linkage
                   scope))

(define (compile-definition exp target linkage scope)
  (compile-binding 'define-variable!
                   (definition-variable exp)
                   (definition-value exp)
                   target
                   linkage
                   scope))

(define (compile-binding operation variable value target linkage scope)
  (define bind
    (code-that '(env val) (list target)
               `(perform (op ,operation) (const ,variable) (reg val) (reg env))
               `(assign ,target (const ok))))
  (end-with-linkage linkage (preserving '(env) (compile value 'val 'next scope) bind)))

(define (compile-if exp target linkage scope)
  (define if-true (make-label 'true-branch))
  (define if-false (make-label 'false-branch))
  (define end (make-label 'after-if))
  (define predicate (compile (if-predicate exp) 'val 'next scope))
  (define choice
    (branching 'false? 'val
               if-true (compile (if-consequent exp) target (linkage-past linkage end) scope)
               if-false (compile (if-alternative exp) target linkage scope)))
  (preserving '(env continue) predicate (append-instruction-sequences choice end)))

(define (compile-sequence exps target linkage scope)
  (if (last-exp? exps)
      (compile (first-exp exps) target linkage scope)
      (let ((first-code (compile (first-exp exps) target 'next scope)))
        (preserving '(env continue)
                    first-code
                    (compile-sequence (rest-exps exps) target linkage scope)))))

(define (compile-lambda exp target linkage scope)
  (define entry (make-label 'entry))
  (define end (make-label 'after-lambda))
  (define making
    (end-with-linkage (linkage-past linkage end)
                      (assigning target
                                 '(env)
                                 '(op make-compiled-procedure)
                                 `(label ,entry)
                                 '(reg env))))
  (append-instruction-sequences (tack-on-instruction-sequence making
                                                              (compile-lambda-body exp entry scope))
                                end))

;; This is the one place where it grows, just as the code here extends the environment at run
;; time.
(define (compile-lambda-body exp entry scope)
  (append-instruction-sequences
   entry
   (assigning 'env '(proc) '(op compiled-procedure-env) '(reg proc))
   (assigning 'env
              '(env argl)
              '(op extend-environment)
              `(const ,(lambda-parameters exp))
              '(reg argl)
              '(reg env))
   (compile-sequence (lambda-body exp) 'val 'return (cons (lambda-parameters exp) scope))))

(define (compile-application exp target linkage scope)
  (define procedure (compile (operator exp) 'proc 'next scope))
  (define arguments
    (construct-arglist (map (lambda (operand) (compile operand 'val 'next scope)) (operands exp))))
  (preserving '(env continue)
              procedure
              (preserving '(proc continue) arguments (compile-procedure-call target linkage))))

(run-code (compile '((lambda (x) (set! x (+ x 1)) (if x x 0)) 1) 'val 'next '())) ; => 2
