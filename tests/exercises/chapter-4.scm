;;; 4.1 worked
;; wrong: (cons (eval (first-operand exps) env) later) => (append later (list (eval (first-operand
;;     exps) env))) => the values come out backwards

;;; 4.1 another
(define (list-of-values-lr exps env)
  (if (null? exps)
      '()
      (let ((value (eval (car exps) env))) (cons value (list-of-values (cdr exps) env)))))
(define (list-of-values-rl exps env)
  (fold-right (lambda (exp rest) (cons (eval exp env) rest)) '() exps))
;; unclear: (cons value (list-of-values (cdr exps) env)) => (append (list-of-values (cdr exps) env)
;;     (list value)) => the values come out backwards

;;; 4.2 worked
;; wrong: (tagged-list? exp 'call) => (pair? exp) => (application? '(define x 3)) gave #t, but
;;     should give #f

;;; 4.2 another
(define (application? exp) (tagged-list? exp 'call))
(define (operator exp) (cadr exp))
(define (operands exp) (cddr exp))
;; unclear: (tagged-list? exp 'call) => (pair? exp) => but should give #f

;;; 4.3 worked
;; wrong: (text-of-quotation exp) => (cdr exp) => running (quote a) gave (a), but should give a

;;; 4.3 another
(define (eval exp env)
  (cond ((variable? exp) (lookup-variable-value exp env))
        ((self-evaluating? exp) exp)
        (else ((or (get 'eval (car exp)) eval-application) exp env))))
(put 'eval 'quote (lambda (exp env) (text-of-quotation exp)))
(put 'eval 'if eval-if)
(put 'eval 'set! eval-assignment)
(put 'eval 'define eval-definition)
(put 'eval 'cond (lambda (exp env) (eval (cond->if exp) env)))
(put 'eval 'begin (lambda (exp env) (eval-sequence (begin-actions exp) env)))
(put 'eval
     'lambda
     (lambda (exp env) (make-procedure (lambda-parameters exp) (lambda-body exp) env)))
;; unclear: (text-of-quotation exp) => (cdr exp) => but should give a

;;; 4.4 worked
;; wrong: (if (true? value) value => (if (true? value) (eval (first-exp exps) env) => running (and
;;     (show 1) (or (show 1) (show 1))) displayed (1 1 1), but
;; incomplete: ((tagged-list? exp 'or) (eval-or exp env)) => => `eval` has no clause for `or` yet.
;;     Add one above the clause for

;;; 4.4 another
(define (eval-and exp env)
  (let next ((left (cdr exp)) (value #t))
    (if (and value (pair? left)) (next (cdr left) (eval (car left) env)) value)))
(define (eval-or exp env) (any (lambda (test) (eval test env)) (cdr exp)))
;; unclear: (eval (car left) env) => (and (eval (car left) env) #t) => gave #t, but should give 1

;;; 4.4 another
(define (and->if exp)
  (cond ((null? (cdr exp)) 'true)
        ((null? (cddr exp)) (cadr exp))
        (else (make-if (cadr exp) (cons 'and (cddr exp)) 'false))))
(define (or->if exp)
  (if (null? (cdr exp))
      'false
      `((lambda (it more) (if it it (more))) ,(cadr exp) (lambda () (or . ,(cddr exp))))))
;; wrong: ((lambda (it more) (if it it (more))) ,(cadr exp) (lambda () (or . ,(cddr exp)))) => (if
;;     ,(cadr exp) ,(cadr exp) (or . ,(cddr exp))) => displayed (1 1), but should display (1)

;;; 4.5 worked
;; wrong: ((recipient) value) => ((recipient) true) => running (cond (1

;;; 4.5 another
(define (expand-clauses clauses)
  (let ((test (caar clauses)) (actions (cdar clauses)))
    (cond ((eq? test 'else) (sequence->exp actions))
          ((eq? (car actions) '=>)
           `((lambda (%value) (if %value (,(cadr actions) %value) ,(expand-clauses (cdr clauses))))
             ,test))
          (else (make-if test (sequence->exp actions) (expand-clauses (cdr clauses)))))))
;; wrong: (,(cadr actions) %value) => (,(cadr actions) ,test) => (10 10)

;;; 4.6 worked
;; wrong: (let-body exp) (cddr exp) => (let-body exp) (list (caddr exp)) => gave (10 10 20 30), but
;;     should give ((10 20 30) 10 20 30), where
;; wrong: (eval (let->combination exp) env) => (let->combination exp) => gave ((lambda (x) x) 1),
;;     but should give 1. `let->combination` turns

;;; 4.6 another
(define (let->combination exp)
  (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))
;; wrong: (cddr exp) => (list (caddr exp)) => but should give

;;; 4.7 worked
;; wrong: (list 'let (list (car bindings)) (nest (cdr bindings))) => (cons 'let (cons bindings (cddr
;;     exp))) => running (let* ((x 1) (y (+ x 1))) y) failed with "Unbound variable

;;; 4.7 another
(define (let*->nested-lets exp)
  (fold-right (lambda (binding inner) (list 'let (list binding) inner))
              (make-begin (cddr exp))
              (cadr exp)))
;; wrong: (make-begin (cddr exp)) => (caddr exp) => but should give

;;; 4.8 worked
;; wrong: (list (make-lambda '() (list (list 'define name procedure) name))) => (list 'begin (list
;;     'define name procedure) name) => gave 2, but should give (2). `let->combination` turns (let f
;;     ((n 1))

;;; 4.8 another
(define (let->combination exp)
  (if (symbol? (cadr exp))
      `(((lambda () (define (,(cadr exp) . ,(map car (caddr exp))) . ,(cdddr exp)) ,(cadr exp)))
        .
        ,(map cadr (caddr exp)))
      `((lambda ,(map car (cadr exp)) . ,(cddr exp)) . ,(map cadr (cadr exp)))))
;; wrong: ((lambda () (define (,(cadr exp) . ,(map car (caddr exp))) . ,(cdddr exp)) ,(cadr exp)))
;;     => (begin (define (,(cadr exp) . ,(map car (caddr exp))) . ,(cdddr exp)) ,(cadr exp)) => gave
;;     2, but should give (2)

;;; 4.9 worked
;; wrong: (if (test) (begin (body) (loop)) 'done) => (body) (if (test) (loop) 'done) => gave 1, but
;;     should give 0, where (show x) displays x and gives it

;;; 4.9 another
(define (while->combination exp)
  `((lambda () (define (go) (if ,(cadr exp) (begin ,@(cddr exp) (go)))) (go))))
;; unclear: ,@(cddr exp) => ,@(cdddr exp) => but should display

;;; 4.11 worked
;; wrong: (set-cdr! (place-in-environment variable env) value) => (define-variable! variable value
;;     env) => should be ((10 1 1) (10 1 1) (unbound unbound unbound)), and not ((10

;;; 4.11 another
(define (make-frame variables values) (cons 'frame (map cons variables values)))
(define (binding-of variable env)
  (if (null? env)
      (error "Unbound" variable)
      (or (assq variable (cdar env)) (binding-of variable (cdr env)))))
(define (lookup-variable-value variable env) (cdr (binding-of variable env)))
(define (set-variable-value! variable value env) (set-cdr! (binding-of variable env) value))
(define (define-variable! variable value env)
  (set-cdr! (car env) (cons (cons variable value) (cdar env))))
;; wrong: (assq variable (cdar env)) => (let ((it (assq variable (cdar env)))) (and it (cdr it) it))
;;     => #f
;; wrong: (set-cdr! (binding-of variable env) value) => (define-variable! variable value env) =>
;;     should be ((10 1 1) (10 1 1) (unbound unbound unbound)), and not ((10

;;; 4.12 worked
;; wrong: (add-binding-to-frame! variable value (first-frame env)) => 'ok => should be ((10 unbound
;;     unbound)), and not ((unbound unbound unbound))

;;; 4.12 another
(define (walk variable env found)
  (let ((at (and (pair? env) (list-index (lambda (it) (eq? it variable)) (caar env)))))
    (cond (at (found (list-tail (cdar env) at)))
          ((null? env) (error "Unbound" variable))
          (else (walk variable (cdr env) found)))))
(define (lookup-variable-value variable env) (walk variable env car))
(define (set-variable-value! variable value env)
  (walk variable env (lambda (place) (set-car! place value))))
(define (define-variable! variable value env)
  (add-binding-to-frame! variable value (first-frame env)))
;; error: (add-binding-to-frame! variable value (first-frame env)) => (set-variable-value! variable
;;     value env) => Unbound

;;; 4.13 worked
;; wrong: (set-cdr! frame (map cdr kept)) => 'ok => should be ((unbound 2 unbound) (unbound unbound
;;     unbound)), and not

;;; 4.13 another
(define (eval-make-unbound exp env)
  (let* ((frame (first-frame env)) (kept (del-assq (cadr exp) (map cons (car frame) (cdr frame)))))
    (set-car! frame (map car kept))
    (set-cdr! frame (map cdr kept))))
;; unclear: (set-car! frame (map car kept)) => (let ((old (car frame))) (set-car! frame (map car
;;     kept)) (set-cdr! old '())) => its next call fails
;; unclear: (set-cdr! frame (map cdr kept)) => 'ok => should be ((unbound 2 unbound) (unbound
;;     unbound unbound)), and not

;;; 4.16 worked
;; wrong: ''*unassigned* => 0 => should be true, but is not: x is *unassigned* when ((define y x)
;; wrong: (null? definitions) => #f => part c: running ((lambda () (define (f) (g)) (define (g) 2)
;;     (f)))
;; incomplete: (scan-out-defines body) env => body env => the evaluator does not call
;;     `scan-out-defines` yet

;;; 4.16 another
(define (lookup-variable-value variable env)
  (let ((value (car (place-in-environment variable env))))
    (if (eq? value '*unassigned*) (error "Unassigned" variable) value)))
(define (make-procedure parameters body env)
  (list 'procedure parameters (scan-out-defines body) env))
(define (scan-out-defines body) (if (any definition? body) (as-a-let body) body))
(define (as-a-let body)
  `((let ,(map (lambda (exp) (list (definition-variable exp) ''*unassigned*))
               (filter definition? body))
      .
      ,(map (lambda (exp)
              (if (definition? exp) `(set! ,(definition-variable exp) ,(definition-value exp)) exp))
            body))))
;; wrong: ''*unassigned* => 0 => should be true, but is not: x is *unassigned* when ((define y x)
;; unclear: (if (any definition? body) (as-a-let body) body) => (as-a-let body) => never ends

;;; 4.20 worked
;; wrong: ''*unassigned* => '*unassigned* => running (letrec ((x 1)) x) failed with "Unbound
;;     variable

;;; 4.20 another
(define (letrec->let exp)
  `(let ,(map (lambda (binding) (list (car binding) ''*unassigned*)) (cadr exp))
     ,@(map (lambda (binding) (cons 'set! binding)) (cadr exp))
     ,@(cddr exp)))
;; wrong: ,@(cddr exp) => ,(caddr exp) => but should give

;;; 4.21 worked
;; wrong: (od? ev? od? (- n 1)) => (ev? ev? od? (- n 1)) => (f 1) gave #t, but should give #f

;;; 4.21 another
(define (f x)
  ((lambda (a b) (a a b x))
   (lambda (a b n) (or (zero? n) (b a b (dec n))))
   (lambda (a b n) (and (positive? n) (a a b (dec n))))))
;; wrong: (b a b (dec n)) => (a a b (dec n)) => (f 1) gave #t

;;; 4.22 worked
;; wrong: (cddr exp) => (list (caddr exp)) => gave (10 10 20 30), but should give ((10 20 30) 10 20
;;     30), where

;;; 4.22 another
(define (let->combination exp)
  (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))
(define text-analyze analyze)
(define (analyze exp) (text-analyze (if (tagged-list? exp 'let) (let->combination exp) exp)))
;; unclear: (cddr exp) => (list (caddr exp)) => but should give

;;; 4.25 worked
;; wrong: applicative 'never => applicative 120 => for `applicative` you predict 120, but that is
;;     not what happens

;;; 4.26 worked
;; wrong: (cadddr exp) (caddr exp) => (caddr exp) (cadddr exp) => gave 2, but should give 1.
;;     `unless->if` turns it into (if false 1 2)

;;; 4.26 another
(define (unless->if exp) (make-if (cadr exp) (cadddr exp) (caddr exp)))
;; unclear: (cadddr exp) (caddr exp) => (caddr exp) (cadddr exp) => but should give 1

;;; 4.27 worked
;; wrong: first-count 1 => first-count 2 => for `first-count` you predict 2, but that is not what
;;     happens

;;; 4.29 worked
;; wrong: '(100 2) => '(100 1) => for `without-memoization` you predict (100 1), but that is not
;;     what

;;; 4.30 worked
;; wrong: original '((1 2) 1) => original '((1 2) (1 2)) => for `original` you predict ((1 2) (1
;;     2)), but that is not what happens

;;; 4.31 worked
;; wrong: (list 'forgetful-thunk exp env) => (delay-it exp env) => should be (20 (1 10 10)), with
;;     the notes in any order, and not (20 (1

;;; 4.31 another
(define (argument parameter exp env)
  (cond ((symbol? parameter) (actual-value exp env))
        ((eq? (cadr parameter) 'lazy) (lambda () (actual-value exp env)))
        (else (delay-it exp env))))
(define text-force force-it)
(define (force-it value) (if (procedure? value) (value) (text-force value)))
(define (apply procedure exps env)
  (if (compound-procedure? procedure)
      (let ((parameters (procedure-parameters procedure)))
        (eval-sequence (procedure-body procedure)
                       (extend-environment (map (lambda (it) (if (pair? it) (car it) it))
                                                parameters)
                                           (map (lambda (it exp) (argument it exp env))
                                                parameters
                                                exps)
                                           (procedure-environment procedure))))
      (apply-primitive-procedure procedure (list-of-arg-values exps env))))
;; unclear: 'lazy) => 'lazy-memo) => should be (2 (1 1 10)), with the notes in any order, and not (2
;;     (10

;;; 4.33 worked
;; wrong: (list 'quote (cdr datum)) => (list 'quote datum) => gave a, but should give 3

;;; 4.33 another
(define (eval-quotation exp env)
  (let ((datum (cadr exp)))
    (if (pair? datum) (eval `(cons ',(car datum) ',(cdr datum)) env) datum)))
(define text-eval eval)
(define (eval exp env) ((if (quoted? exp) eval-quotation text-eval) exp env))
;; unclear: ',(cdr datum) => ',datum => but should give 3

;;; 4.35 worked
;; wrong: (> low high) => (>= low high) => the upper bound is left out

;;; 4.35 another
(define (an-integer-between low high)
  (require (<= low high))
  (amb low (an-integer-between (+ low 1) high)))
;; wrong: <= => < => the upper bound is left out

;;; 4.36 worked
;; wrong: (an-integer-between i k) => (an-integer-starting-from i) => after 15000 choices, the
;;     search has not come to (3 4 5)

;;; 4.36 another
(define (a-triple)
  (let* ((k (an-integer-starting-from 1)) (j (an-integer-between 1 k)) (i (an-integer-between 1 j)))
    (require (= (square k) (+ (square i) (square j))))
    (list i j k)))
;; unclear: (an-integer-between 1 j) => (an-integer-starting-from 1) => the search has not come to
;;     (3 4 5)

;;; 4.38 worked
;; wrong: (require (> miller cooper)) => (require (> miller cooper)) (require (> (abs (- smith
;;     fletcher)) 1)) => Smith and Fletcher are still kept apart

;;; 4.38 another
(define (multiple-dwelling)
  (let ((b (amb 1 2 3 4)) (c (amb 2 3 4 5)) (f (amb 2 3 4)) (m (amb 3 4 5)) (s (amb 1 3 5)))
    (require (and (distinct? (list b c f m s)) (> m c) (> (abs (- f c)) 1)))
    (list b c f m s)))
;; wrong: (> m c) => (> m c) (> (abs (- s f)) 1) => Smith and Fletcher are still kept apart

;;; 4.40 worked
;; wrong: (apart? smith fletcher) => #t => should be ((3 2 4 5 1)), in any order, and not ((3 4 2 5
;;     1) (1 4 2 5

;;; 4.40 another
(define (apart? a b) (> (abs (- a b)) 1))
(define (multiple-dwelling)
  (let* ((f (amb 2 3 4)) (c (amb 2 3 4 5)))
    (require (apart? f c))
    (let* ((m (an-integer-between c 5)) (s (an-integer-between 1 5)) (b (an-integer-between 1 4)))
      (require (and (apart? s f) (distinct? (list b c f m s))))
      `((baker ,b) (cooper ,c) (fletcher ,f) (miller ,m) (smith ,s)))))
;; wrong: (apart? s f) => #t => should be ((3 2 4 5 1)), in any order, and not ((3 4 2 5 1) (1 4 2 5

;;; 4.41 worked
;; wrong: (> miller cooper) => (< miller cooper) => should be (3 2 4 5 1), and not (1 4 2 3 5 1 5 2
;;     3 4 2 5 3 4 1 3 4 2 1

;;; 4.41 another
(define (apart? a b) (> (abs (- a b)) 1))
(define (fits? b c f m s) (and (< b 5) (> c 1) (< 1 f 5) (> m c) (apart? s f) (apart? f c)))
(define (multiple-dwelling)
  (filter (lambda (floors) (apply fits? floors)) (permutations (iota 5 1))))
;; wrong: (> m c) => (< m c) => should be (3 2 4 5 1), and not (1 4 2 3 5 1 5 2 3 4 2 5 3 4 1 3 4 2
;;     1

;;; 4.42 worked
;; wrong: (if this (not that) that) => (or this that) => should be ((3 5 2 1 4)), in any order, and
;;     not ((3 5 2 1 4) (5 1 3 2

;;; 4.42 another
(define (one-true a b) (require (if a (not b) b)))
(define (liars)
  (let ((places (an-element-of (permutations (iota 5 1)))))
    (apply (lambda (b e j k m)
             (one-true (= k 2) (= b 3)) (one-true (= e 1) (= j 2)) (one-true (= j 3) (= e 5))
             (one-true (= k 2) (= m 4)) (one-true (= m 4) (= b 1)))
           places)
    places))
;; wrong: (if a (not b) b) => (or a b) => should be ((3 5 2 1 4)), in any order, and not ((3 5 2 1
;;     4) (5 1 3 2

;;; 4.43 worked
;; wrong: lornas)) (define (lornas-father) => rosalinds)) (define (lornas-father) => should be
;;     (downing), in any order, and with or without repeats, and

;;; 4.43 another
(define yachts
  '((moore . lorna) (downing . melissa) (hall . rosalind) (parker . mary) (barnacle . gabrielle)))
(define (lornas-father)
  (let* ((daughters (map cons
                         (an-element-of (permutations '(downing hall parker)))
                         '(lorna rosalind gabrielle)))
         (yacht (lambda (father) (cdr (assq father yachts)))))
    (require (every (lambda (it) (not (eq? (cdr it) (yacht (car it))))) daughters))
    (require (eq? (yacht (car (last daughters))) (cdr (assq 'parker daughters))))
    (caar daughters)))
;; wrong: (caar daughters) => (caadr daughters) => should be (downing), in any order, and with or
;;     without repeats, and

;;; 4.44 worked
;; wrong: (abs (- row (car others))) => (- row (car others)) => at size 4, it accepts a board on
;;     which the queens at row 3, column 2

;;; 4.44 another
(define (clear? row board far)
  (or (null? board)
      (and (not (memv (abs (- row (car board))) (list 0 far))) (clear? row (cdr board) (+ far 1)))))
(define (queens n)
  (do ((board
         '()
         (let ((row (an-integer-between 1 n))) (require (clear? row board 1)) (cons row board))))
      ((= (length board) n) board)))
;; wrong: (abs (- row (car board))) => (- row (car board)) => at size 4, it accepts a board on which

;;; 4.49 worked
;; wrong: (an-element-of (cdr word-list)) => (an-element-of word-list) => should be ((noun cat)), in
;;     any order, and with or without repeats,

;;; 4.49 another
(interpret '(define (parse-word word-list) (list (car word-list) (an-element-of (cdr word-list)))))
;; unclear: (cdr word-list) => word-list => should be ((noun cat)), in any order, and with or
;;     without repeats,

;;; 4.50 worked
;; wrong: (random (length left)) => 0 => should be (1 2 3), in any order, and not (1)

;;; 4.50 another
(define (shuffled items)
  (map cdr
       (sort (map (lambda (it) (cons (random 1.) it)) items) (lambda (a b) (< (car a) (car b))))))
(define (analyze-ramb exp)
  (lambda (env succeed fail) (ambeval (cons 'amb (shuffled (cdr exp))) env succeed fail)))
;; wrong: (shuffled (cdr exp)) => (reverse (cdr exp)) => should be (1 2 3), in any order, and not
;;     (3)

;;; 4.51 worked
;; wrong: (succeed 'ok retry) => (succeed 'ok fail) => should be (1 2), and not (1)

;;; 4.51 another
(define (analyze-permanent-set exp)
  (let ((value (analyze (caddr exp))))
    (lambda (env succeed fail)
      (value env
             (lambda (new retry) (set-variable-value! (cadr exp) new env) (succeed 'ok retry))
             fail))))
;; wrong: (let ((value (analyze (caddr exp)))) => (let ((value (lambda (env succeed fail)
;;     ((analyze-assignment exp) env (lambda (ok retry) (succeed (lookup-variable-value (cadr exp)
;;     env) retry)) fail)))) => the assignment is undone

;;; 4.52 worked
;; wrong: (second-code env succeed fail) => (fail) => the values of '(if-fail (amb) 2) should be
;;     (2), and not ()

;;; 4.52 another
(define (analyze-if-fail exp)
  (let ((first (analyze (cadr exp))) (second (analyze (caddr exp))))
    (lambda (env succeed fail) (first env succeed (lambda () (second env succeed fail))))))
;; wrong: (second env succeed fail) => (fail) => the values of '(if-fail (amb) 2) should be (2), and
;;     not ()

;;; 4.53 worked
;; wrong: '((8 35) (3 110) (3 20)) => '((3 20) (3 110) (8 35)) => for `result` you predict ((3 20)
;;     (3 110) (8 35)), but that is not

;;; 4.54 worked
;; wrong: (retry) => (fail) => should be (1 1), and not ()

;;; 4.55 worked
;; wrong: (accounting . ?title) => (accounting ?title) => part b: among the facts ((job (Bitdiddle
;;     Ben) (accounting chief

;;; 4.56 worked
;; wrong: (computer . ?title) => (computer ?title) => part c: among the facts ((job (Bitdiddle Ben)
;;     (computer programmer
;; incomplete: (salary ?who ?pay) => (salery ?who ?pay) => no assertion or rule is about `salery`

;;; 4.56 another
(and (supervisor ?who (Bitdiddle Ben)) (address ?who ?where))
(and (salary (Bitdiddle Ben) ?bens) (salary ?who ?pay) (lisp-value < ?pay ?bens))
(and (supervisor ?who ?boss) (job ?boss ?job) (not (job ?boss (computer . ?title))))
;; unclear: (computer . ?title) => (computer ?title) => it is not clear which is the answer. If it
;;     is the list of the queries

;;; 4.57 worked
;; wrong: (can-do-job ?job-1 ?job-2) => (can-do-job ?job-2 ?job-1) => can-do-job is the wrong way
;;     round
;; wrong: => (add-rules! '((rule (can-replace ?a ?b) (and (job ?a ?x) (job ?b ?y))))) => should be
;;     (((Bitdiddle Ben) (Ann)) ((Ann) (Bitdiddle Ben))), in any

;;; 4.57 another
(rule (can-replace ?person-1 ?person-2)
      (and (job ?person-1 ?job-1) (job ?person-2 ?job-2)
           (or (same ?job-1 ?job-2) (can-do-job ?job-1 ?job-2))
           (not (same ?person-1 ?person-2))))
;; wrong: (can-do-job ?job-1 ?job-2) => (can-do-job ?job-2 ?job-1) => can-do-job is the wrong way
;;     round

;;; 4.58 worked
;; wrong: (not (and (supervisor ?person ?boss) (job ?boss (?division . ?other-title)))) =>
;;     (supervisor ?person ?boss) (not (job ?boss (?division . ?other-title))) => someone who has no
;;     supervisor is left out
;; wrong: => (add-rules! '((rule (big-shot ?who ?where) (job ?who (?where . ?title))))) => should be
;;     ((Bitdiddle Ben)), in any order, and with or without

;;; 4.58 another
(rule (big-shot ?person ?division)
      (and (job ?person (?division . ?title))
           (not (and (supervisor ?person ?boss) (job ?boss (?division . ?other))))))
;; wrong: (not (and (supervisor ?person ?boss) (job ?boss (?division . ?other)))) => (supervisor
;;     ?person ?boss) (not (job ?boss (?division . ?other))) => someone who has no supervisor is
;;     left out

;;; 4.59 worked
;; wrong: (?division . ?title) => (?division ?title) => should be ((Monday ten) (Friday four)), in
;;     any order, and with or
;; wrong: => (add-rules! '((rule (meeting-time ?who ?when) (meeting ?any ?when)))) => should be
;;     ((Monday ten) (Friday four)), in any order, and with or

;;; 4.59 another
(rule (meeting-time ?person ?day-and-time)
      (or (meeting whole-company ?day-and-time)
          (and (job ?person (?division . ?title)) (meeting ?division ?day-and-time))))
;; wrong: (?division . ?title) => (?division ?title) => computer programmer trainee

;;; 4.61 worked
;; wrong: '((1 (2 3)) ((2 3) 4)) => '((1 2) (2 3) (3 4)) => for `pairs` you predict ((1 2) (2 3) (3
;;     4)), but that is not what

;;; 4.62 worked
;; wrong: (last-pair (?only) (?only)) => (last-pair (?only) ?only) => it finds the last element, and
;;     not the list that holds it
;; wrong: => (add-rules! '((rule (last-pair ?items ?items)))) => should be ((1)), in any order, and
;;     with or without repeats, and not

;;; 4.62 another
(rule (last-pair (?x) (?x)))
(rule (last-pair (?first . ?rest) ?end) (last-pair ?rest ?end))
;; wrong: (last-pair (?x) (?x)) => (last-pair (?x) ?x) => it finds the last element

;;; 4.63 worked
;; wrong: (rule (son ?man ?son) => (rule (stepson ?man ?son) => the sons of a wife are not counted
;;     as her husband's
;; wrong: => (add-rules! '((rule (grandson ?a ?b) (son ?a ?b)))) => should be ((Al Cy)), in any
;;     order, and with or without repeats, and

;;; 4.63 another
(rule (grandson ?g ?s) (and (son ?g ?f) (son ?f ?s)))
(rule (son ?m ?s) (and (wife ?m ?w) (son ?w ?s)))
;; wrong: (rule (son ?m ?s) => (rule (stepson ?m ?s) => the sons of a wife are not counted

;;; 4.68 worked
;; wrong: ?front (?first) ?reversed => (?first) ?front ?reversed => should be ((2 1)), and not ((1
;;     2))
;; wrong: => (add-rules! '((rule (reverse ?items ?items)))) => should be ((2 1)), and not ((1 2))

;;; 4.68 another
(rule (reverse () ()))
(rule (reverse (?first . ?rest) ?all)
      (and (reverse ?rest ?back) (append-to-form ?back (?first) ?all)))
;; wrong: ?back (?first) ?all => (?first) ?back ?all => should be ((2 1)), and not ((1 2))

;;; 4.69 worked
;; wrong: (and (son ?ancestor ?son) => (and (grandson ?ancestor ?son) => should be ((Al Ed)), in any
;;     order, and with or without repeats, and
;; wrong: => (add-rules! '((rule ((great . ?any) ?a ?b) (son ?a ?b)))) => should be (), in any
;;     order, and with or without repeats, and not ((Al

;;; 4.69 another
(load "ex4.63.scm")
(add-rules!
 '((rule ((grandson) ?x ?y) (grandson ?x ?y))
   (rule ((great . ?rel) ?x ?y) (and (son ?x ?z) (?rel ?z ?y)))))
;; wrong: (son ?x ?z) => (grandson ?x ?z) => should be ((Al Ed)), in any order, and with or without
;;     repeats, and

;;; 4.74 worked
;; wrong: (stream-map stream-car => (stream-map list => should be (1), and not (({1 ...}))

;;; 4.75 worked
;; wrong: (has-one? found) found => (has-one? found) (singleton-stream frame) => should be ((unique
;;     (job (Bitdiddle Ben) (computer wizard)))), and not
;; incomplete: (put 'unique 'qeval uniquely-asserted) => => `unique` is not installed: add (put
;;     'unique 'qeval uniquely-asserted)
