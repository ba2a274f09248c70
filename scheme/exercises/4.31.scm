(version 5)

(exercise "4.31" "Parameters that say whether they are lazy"
  (about "In (define (f a (b lazy) (c lazy-memo)) ...), a is evaluated at the call, b each time that
          its value is needed, and c only the first time.")
  (hints "Which procedure sees both a parameter and its operand? And how can force-it tell whether
          to remember?"
         "In apply, go along the parameters and the operands together. Give the thunks that do not
          remember a tag of their own.")

  (open-design)
  (try (interpret '(begin (define (f a (b lazy)) a) (f 1 (/ 1 0)))) 1)
  (given "4.2")
  (with "mining" "evaluators")
  (changes apply force-it)
  (define (run-in program env) (actual-value program env))
  (define (is-begun?)
    "whether anything deals with lazy-memo"
    (or (attempt (lambda () (run '((lambda ((a lazy-memo)) a) 1))))
        (mentions? (written) 'lazy-memo)
        (mentions? (written) 'lazy)
        (lacking "nothing in the file deals with `lazy` or `lazy-memo` yet")))
  (expect (is-begun?) #t)
  (define (evaluations kind uses) (case kind ((strict) 1) ((lazy) uses) (else (min uses 1))))
  (define (parameter name kind) (if (eq? kind 'strict) name (list name kind)))
  (define (a-call kinds uses)
    `(begin (define (f . ,(map parameter '(a b) kinds))
              (+ 0 . ,(append-map make-list uses '(a b))))
            ((lambda (a) (f (show 1) (show a))) 10)))
  (define (with-the-same-notes got wanted)
    "with the notes in any order"
    (and (alike? (car got) (car wanted)) (in-any-order (cadr got) (cadr wanted))))
  (for-any ((kinds (list-of 2 2 (one-of 'strict 'lazy 'lazy-memo)))
            (uses (list-of 2 2 (between 0 2)))
            (program (a-call kinds uses)))
    (expect (outcome-of program)
            (list (apply* + (map * uses '(1 10)))
                  (append-map make-list (map evaluations kinds uses) '(1 10)))
            with-the-same-notes)))

;;; The worked answer

(define (parameter-name parameter) (if (pair? parameter) (car parameter) parameter))

;; Each parameter says what becomes of its operand.
(define (argument-for parameter exp env)
  (cond ((symbol? parameter) (actual-value exp env))
        ((eq? (cadr parameter) 'lazy) (list 'forgetful-thunk exp env))
        ((eq? (cadr parameter) 'lazy-memo) (delay-it exp env))
        (else (error "this is no kind of parameter:" parameter))))

(define (apply procedure exps env)
  (if (compound-procedure? procedure)
      (let ((parameters (procedure-parameters procedure)))
        (if (not (= (length parameters) (length exps)))
            (error "these parameters and operands differ in number:" parameters exps))
        (eval-sequence (procedure-body procedure)
                       (extend-environment
                        (map parameter-name parameters)
                        (map (lambda (parameter exp) (argument-for parameter exp env))
                             parameters
                             exps)
                        (procedure-environment procedure))))
      (apply-if-primitive procedure (list-of-arg-values exps env))))

;; The section's force-it deals with the thunks that remember.
(define force-and-remember force-it)

(define (force-it value)
  (if (tagged-list? value 'forgetful-thunk)
      (actual-value (thunk-exp value) (thunk-env value))
      (force-and-remember value)))
