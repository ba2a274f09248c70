(version 5)

(exercise "5.30" "Errors that the evaluator catches itself"
  (about "Have the operations give a condition code, and go to signal-error on it. The section has
          add-operations!, add-instructions! and replace-between! for changing the machine.")
  (hints "Which operations of the controller can fail? What value could no program of the user's
          ever make?"
         "Tag the condition with a pair that only you can reach, and test with eq?. After each
          operation that can fail, test and branch.")

  (given "5.4")
  (try (start eceval)))

;;; The worked answer

;; No interpreted program can get hold of this pair, so no value of the user's can look like a
;; condition.
(define condition-tag (list 'condition))
(define (make-condition . message) (cons condition-tag message))
(define (condition-code? value) (and (pair? value) (eq? (car value) condition-tag)))

;; Part a. Looking up, assigning and extending an environment can fail.
(define (bound? variable env)
  (and (not (eq? env the-empty-environment))
       (or (place-in-frame variable (first-frame env))
           (bound? variable (enclosing-environment env)))))

(define (checked-lookup variable env)
  (if (bound? variable env)
      (lookup-variable-value variable env)
      (make-condition 'unbound-variable variable)))

(define (checked-set! variable value env)
  (if (bound? variable env)
      (begin (set-variable-value! variable value env) 'ok)
      (make-condition 'unbound-variable variable)))

(define (checked-extend parameters arguments env)
  (if (= (length parameters) (length arguments))
      (extend-environment parameters arguments env)
      (make-condition 'wrong-number-of-arguments parameters)))

;; Part b. Each primitive needs a test of its arguments. These three show the way, and a full
;; system has one for every primitive, and for the syntax of each special form.
(define (one-pair? arguments) (and (= (length arguments) 1) (pair? (car arguments))))

(define (divisible? arguments)
  (and (= (length arguments) 2) (every number? arguments) (not (= (cadr arguments) 0))))

(define tests (list (list car one-pair?) (list cdr one-pair?) (list / divisible?)))

(define (checked-apply procedure arguments)
  (let ((test (assq (primitive-implementation procedure) tests)))
    (if (and test (not ((cadr test) arguments)))
        (make-condition 'bad-arguments arguments)
        (apply-primitive-procedure procedure arguments))))

(add-operations! '(condition-code? cdr checked-lookup checked-set! checked-extend checked-apply))

;; The driver loop empties the stack, so nothing need be restored after an error.
(add-instructions! '(return-unless-failed
                       (test (op condition-code?) (reg val))
                       (branch (label failed))
                       (goto (reg continue))
                     failed
                       (assign val (op cdr) (reg val))
                       (goto (label signal-error))))

(replace-between! 'ev-variable
                  'ev-quoted
                  '((assign val (op checked-lookup) (reg exp) (reg env))
                    (goto (label return-unless-failed))))

(replace-between! 'ev-assignment-1
                  'ev-definition
                  '((restore continue)
                    (restore env)
                    (restore unev)
                    (assign val (op checked-set!) (reg unev) (reg val) (reg env))
                    (goto (label return-unless-failed))))

(replace-between! 'primitive-apply
                  'compiled-apply
                  '((restore continue)
                    (assign val (op checked-apply) (reg proc) (reg argl))
                    (goto (label return-unless-failed))))

(replace-between! 'compound-apply
                  'ev-begin
                  '((assign env (op procedure-environment) (reg proc))
                    (assign unev (op procedure-parameters) (reg proc))
                    (assign val (op checked-extend) (reg unev) (reg argl) (reg env))
                    (test (op condition-code?) (reg val))
                    (branch (label failed))
                    (assign env (reg val))
                    (assign unev (op procedure-body) (reg proc))
                    (goto (label ev-sequence))))
