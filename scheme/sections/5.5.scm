;;; Section 5.5: the compiler. (show-code (compile exp 'val 'next)) lists the code for an
;;; expression, and run-code gives its value. (compile-and-go exp) goes on in the evaluator of
;;; section 5.4.
;;;
;;; The value goes into the register target. linkage is next, return, or a label to go to.
;;; A backquote is like a quote, except that what follows a comma is evaluated.

(load-section "5.4")

(define (compile exp target linkage)
  (cond ((variable? exp) (compile-variable exp target linkage))
        ((self-evaluating? exp) (compile-self-evaluating exp target linkage))
        ((if? exp) (compile-if exp target linkage))
        ((cond? exp) (compile (cond->if exp) target linkage))
        ((quoted? exp) (compile-quoted exp target linkage))
        ((lambda? exp) (compile-lambda exp target linkage))
        ((begin? exp) (compile-sequence (begin-actions exp) target linkage))
        ((definition? exp) (compile-definition exp target linkage))
        ((assignment? exp) (compile-assignment exp target linkage))
        ;; A new special form goes above this line.
        ((application? exp) (compile-application exp target linkage))
        (else (error "this is no kind of expression:" exp))))

(define (run-code code) (run-instructions (statements code)))

(define (compile-and-go exp)
  (set! the-global-environment (setup-environment))
  (set-register-contents! eceval 'val (assemble (statements (compile exp 'val 'return)) eceval))
  (set-register-contents! eceval 'flag true)
  (start eceval))

;;; Instruction sequences: (needs modifies statements). A label can stand for one.

(define all-regs '(env proc val argl continue))

(define (make-instruction-sequence needs modifies statements) (list needs modifies statements))
(define (empty-instruction-sequence) (code-that '() '()))
(define (code-that needs modifies . statements)
  (make-instruction-sequence needs modifies statements))

(define (as-sequence code) (if (symbol? code) (code-that '() '() code) code))
(define (registers-needed code) (car (as-sequence code)))
(define (registers-modified code) (cadr (as-sequence code)))
(define (statements code) (caddr (as-sequence code)))
(define (needs-register? code register) (memq register (registers-needed code)))
(define (modifies-register? code register) (memq register (registers-modified code)))

(define (list-difference these those) (filter (lambda (this) (not (memq this those))) these))
(define (list-union these those) (append (list-difference these those) those))

;; The statements of a and then of b, where b needs these registers from before a.
(define (joined a b needed-by-b)
  (make-instruction-sequence (list-union (registers-needed a) needed-by-b)
                             (list-union (registers-modified a) (registers-modified b))
                             (append (statements a) (statements b))))

(define (append-instruction-sequences . codes)
  (accumulate (lambda (a b)
                (joined a b (list-difference (registers-needed b) (registers-modified a))))
              (empty-instruction-sequence)
              codes))

;; Only one of the two is run.
(define (parallel-instruction-sequences a b) (joined a b (registers-needed b)))

;; The body is not run here at all.
(define (tack-on-instruction-sequence code body)
  (joined code (make-instruction-sequence '() '() (statements body)) '()))

;; a and then b. Those of the registers that a would spoil for b are saved around it.
(define (preserving registers a b)
  (define (protect register code)
    (if (and (modifies-register? code register) (needs-register? b register))
        (make-instruction-sequence (list-union (list register) (registers-needed code))
                                   (list-difference (registers-modified code) (list register))
                                   (append `((save ,register))
                                           (statements code)
                                           `((restore ,register))))
        code))
  (append-instruction-sequences (accumulate protect a (reverse registers)) b))

;;; Labels and linkages

(define label-counter 0)
(define (new-label-number)
  (set! label-counter (+ label-counter 1))
  label-counter)
(define (make-label name) (string->symbol (string name (new-label-number))))

(define (compile-linkage linkage)
  (cond ((eq? linkage 'next) (empty-instruction-sequence))
        ((eq? linkage 'return) (code-that '(continue) '() '(goto (reg continue))))
        (else (code-that '() '() `(goto (label ,linkage))))))

(define (end-with-linkage linkage code) (preserving '(continue) code (compile-linkage linkage)))

;; For code that is not followed by what comes next.
(define (linkage-past linkage label) (if (eq? linkage 'next) label linkage))

(define (assigning target needs . source)
  (code-that needs (list target) (cons 'assign (cons target source))))

;;; Expressions

(define (compile-self-evaluating exp target linkage)
  (end-with-linkage linkage (assigning target '() `(const ,exp))))

(define (compile-quoted exp target linkage)
  (compile-self-evaluating (text-of-quotation exp) target linkage))

(define (compile-variable exp target linkage)
  (end-with-linkage linkage
                    (assigning target '(env) '(op lookup-variable-value) `(const ,exp) '(reg env))))

(define (compile-assignment exp target linkage)
  (compile-binding 'set-variable-value!
                   (assignment-variable exp)
                   (assignment-value exp)
                   target
                   linkage))
(define (compile-definition exp target linkage)
  (compile-binding 'define-variable!
                   (definition-variable exp)
                   (definition-value exp)
                   target
                   linkage))

(define (compile-binding operation variable value target linkage)
  (define bind
    (code-that '(env val) (list target)
               `(perform (op ,operation) (const ,variable) (reg val) (reg env))
               `(assign ,target (const ok))))
  (end-with-linkage linkage (preserving '(env) (compile value 'val 'next) bind)))

;; Goes to the label if the test of the register is true, and otherwise runs on.
(define (branching test register otherwise-label otherwise label then)
  (append-instruction-sequences
   (code-that (list register) '() `(test (op ,test) (reg ,register)) `(branch (label ,label)))
   (parallel-instruction-sequences (append-instruction-sequences otherwise-label otherwise)
                                   (append-instruction-sequences label then))))

(define (compile-if exp target linkage)
  (define if-true (make-label 'true-branch))
  (define if-false (make-label 'false-branch))
  (define end (make-label 'after-if))
  (define predicate (compile (if-predicate exp) 'val 'next))
  (define choice
    (branching 'false? 'val
               if-true (compile (if-consequent exp) target (linkage-past linkage end))
               if-false (compile (if-alternative exp) target linkage)))
  (preserving '(env continue) predicate (append-instruction-sequences choice end)))

(define (compile-sequence exps target linkage)
  (if (last-exp? exps)
      (compile (first-exp exps) target linkage)
      (let ((first-code (compile (first-exp exps) target 'next)))
        (preserving '(env continue)
                    first-code
                    (compile-sequence (rest-exps exps) target linkage)))))

(define (compile-lambda exp target linkage)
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
                                                              (compile-lambda-body exp entry))
                                end))

(define (compile-lambda-body exp entry)
  (append-instruction-sequences
   entry
   (assigning 'env '(proc) '(op compiled-procedure-env) '(reg proc))
   (assigning 'env
              '(env argl)
              '(op extend-environment)
              `(const ,(lambda-parameters exp))
              '(reg argl)
              '(reg env))
   (compile-sequence (lambda-body exp) 'val 'return)))

;;; Calls. The operands are evaluated from right to left.

(define (compile-application exp target linkage)
  (define procedure (compile (operator exp) 'proc 'next))
  (define arguments
    (construct-arglist (map (lambda (operand) (compile operand 'val 'next)) (operands exp))))
  (preserving '(env continue)
              procedure
              (preserving '(proc continue) arguments (compile-procedure-call target linkage))))

(define (construct-arglist codes)
  (if (null? codes)
      (assigning 'argl '() '(const ()))
      (preserving '(env)
                  (append-instruction-sequences (car (reverse codes))
                                                (assigning 'argl '(val) '(op list) '(reg val)))
                  (code-to-get-rest-args (cdr (reverse codes))))))

(define (code-to-get-rest-args codes)
  (define adjoin (assigning 'argl '(val argl) '(op cons) '(reg val) '(reg argl)))
  (accumulate (lambda (code others) (preserving '(env) (preserving '(argl) code adjoin) others))
              (empty-instruction-sequence)
              codes))

(define (compile-procedure-call target linkage)
  (define if-primitive (make-label 'primitive-branch))
  (define if-compiled (make-label 'compiled-branch))
  (define end (make-label 'after-call))
  (define primitive-call
    (assigning target '(proc argl) '(op apply-primitive-procedure) '(reg proc) '(reg argl)))
  (append-instruction-sequences
   (branching 'primitive-procedure? 'proc
              if-compiled (compile-proc-appl target (linkage-past linkage end))
              if-primitive (end-with-linkage linkage primitive-call))
   end))

;; A procedure may change any register. It leaves its value in val, and goes to continue.
(define (compile-proc-appl target linkage)
  (define jump '((assign val (op compiled-procedure-entry) (reg proc)) (goto (reg val))))
  (define (returning-to label . afterwards)
    (make-instruction-sequence '(proc)
                               all-regs
                               (append `((assign continue (label ,label))) jump afterwards)))
  (cond ((eq? linkage 'return)
         (if (not (eq? target 'val)) (error "a value is returned in val, and not in" target))
         (make-instruction-sequence '(proc continue) all-regs jump))
        ((eq? target 'val) (returning-to linkage))
        (else (let ((back (make-label 'proc-return)))
                (returning-to back back `(assign ,target (reg val)) `(goto (label ,linkage)))))))
