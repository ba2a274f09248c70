;;; 4.1 loose
(define (list-of-values-lr exps env)
  (if (null? exps) '() (let ((value (eval (car exps) env))) (cons value (list-of-values (cdr exps) env)))))
(define (list-of-values-rl exps env) (fold-right (lambda (exp rest) (cons (eval exp env) rest)) '() exps))
;; wrong: (cons value (list-of-values (cdr exps) env)) => (append (list-of-values (cdr exps) env) (list value)) => the values come out backwards

;;; 4.1
(define (list-of-values exps env) (map (lambda (exp) (eval exp env)) exps))
(define (list-of-values exps env) (reverse (map (lambda (exp) (eval exp env)) (reverse exps))))

;;; 4.2
(define (application? exp) (tagged-list? exp 'call))
(define (operator exp) (cadr exp))
(define (operands exp) (cddr exp))
;; wrong: (tagged-list? exp 'call) => (pair? exp) => but should give #f

;;; 4.2
(define (application? exp) (and (pair? exp) (eq? (car exp) 'call)))
(define (operator exp) (second exp))
(define (operands exp) (list-tail exp 2))

;;; 4.3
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
(put 'eval 'lambda (lambda (exp env) (make-procedure (lambda-parameters exp) (lambda-body exp) env)))
;; wrong: (text-of-quotation exp) => (cdr exp) => but should give a

;;; 4.3
(define text-eval eval)
(define (eval exp env) ((or (and (pair? exp) (get 'eval (car exp))) text-eval) exp env))

;;; 4.4
(define (eval-and exp env)
  (let next ((left (cdr exp)) (value #t))
    (if (and value (pair? left)) (next (cdr left) (eval (car left) env)) value)))
(define (eval-or exp env) (any (lambda (test) (eval test env)) (cdr exp)))
;; clause: ((tagged-list? exp 'and) (eval-and exp env))
;; clause: ((tagged-list? exp 'or) (eval-or exp env))
;; wrong: (eval (car left) env) => (and (eval (car left) env) #t) => gave #t, but should give 1

;;; 4.4
(define (and->if exp)
  (cond ((null? (cdr exp)) 'true)
        ((null? (cddr exp)) (cadr exp))
        (else (make-if (cadr exp) (cons 'and (cddr exp)) 'false))))
(define (or->if exp)
  (if (null? (cdr exp)) 'false `((lambda (it more) (if it it (more))) ,(cadr exp) (lambda () (or . ,(cddr exp))))))
;; clause: ((tagged-list? exp 'and) (eval (and->if exp) env))
;; clause: ((tagged-list? exp 'or) (eval (or->if exp) env))
;; wrong: ((lambda (it more) (if it it (more))) ,(cadr exp) (lambda () (or . ,(cddr exp)))) => (if ,(cadr exp) ,(cadr exp) (or . ,(cddr exp))) => displayed (1 1), but should display (1)

;;; 4.5
(define (expand-clauses clauses)
  (let ((test (caar clauses)) (actions (cdar clauses)))
    (cond ((eq? test 'else) (sequence->exp actions))
          ((eq? (car actions) '=>)
           `((lambda (%value) (if %value (,(cadr actions) %value) ,(expand-clauses (cdr clauses)))) ,test))
          (else (make-if test (sequence->exp actions) (expand-clauses (cdr clauses)))))))
;; wrong: (,(cadr actions) %value) => (,(cadr actions) ,test) => (10 10)

;;; 4.5 loose
(define (eval-cond exp env)
  (let* ((clause (cadr exp)) (value (or (eq? (car clause) 'else) (eval (car clause) env))))
    (cond ((not value) (eval-cond (cdr exp) env))
          ((eq? (cadr clause) '=>) (eval `(,(caddr clause) ',value) env))
          (else (eval-sequence (cdr clause) env)))))

;;; 4.6
(define (let->combination exp) (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))
;; clause: ((tagged-list? exp 'let) (eval (let->combination exp) env))
;; wrong: (cddr exp) => (list (caddr exp)) => but should give

;;; 4.6 loose
(define text-eval eval)
(define (eval exp env)
  (if (tagged-list? exp 'let)
      (eval-sequence (cddr exp) (extend-environment (map car (cadr exp)) (list-of-values (map cadr (cadr exp)) env) env))
      (text-eval exp env)))
(driver-loop)

;;; 4.7
(define (let*->nested-lets exp)
  (fold-right (lambda (binding inner) (list 'let (list binding) inner)) (make-begin (cddr exp)) (cadr exp)))
;; clause: ((tagged-list? exp 'let*) (eval (let*->nested-lets exp) env))
;; clause: ((tagged-list? exp 'let) (eval (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))) env))
;; wrong: (make-begin (cddr exp)) => (caddr exp) => but should give

;;; 4.7
(define (let*->nested-lets exp)
  (let ((bindings (cadr exp)))
    (if (null? bindings) `(let () . ,(cddr exp)) `(let (,(car bindings)) (let* ,(cdr bindings) . ,(cddr exp))))))
;; clause: ((tagged-list? exp 'let*) (eval (let*->nested-lets exp) env))
;; clause: ((tagged-list? exp 'let) (eval (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))) env))

;;; 4.8
(define (let->combination exp)
  (if (symbol? (cadr exp))
      `(((lambda () (define (,(cadr exp) . ,(map car (caddr exp))) . ,(cdddr exp)) ,(cadr exp))) . ,(map cadr (caddr exp)))
      `((lambda ,(map car (cadr exp)) . ,(cddr exp)) . ,(map cadr (cadr exp)))))
;; clause: ((tagged-list? exp 'let) (eval (let->combination exp) env))
;; wrong: ((lambda () (define (,(cadr exp) . ,(map car (caddr exp))) . ,(cdddr exp)) ,(cadr exp))) => (begin (define (,(cadr exp) . ,(map car (caddr exp))) . ,(cdddr exp)) ,(cadr exp)) => gave 2, but should give (2)

;;; 4.8
(define (call-of bindings body) (cons (make-lambda (map car bindings) body) (map cadr bindings)))
(define (let->combination exp)
  (if (list? (cadr exp))
      (call-of (cadr exp) (cddr exp))
      (let ((call (call-of (caddr exp) (cdddr exp))))
        `(let ((,(cadr exp) 'later)) (set! ,(cadr exp) ,(car call)) (,(cadr exp) . ,(cdr call))))))
;; clause: ((tagged-list? exp 'let) (eval (let->combination exp) env))

;;; 4.9
(define (while->combination exp) `((lambda () (define (go) (if ,(cadr exp) (begin ,@(cddr exp) (go)))) (go))))
;; clause: ((tagged-list? exp 'while) (eval (while->combination exp) env))
;; wrong: ,@(cddr exp) => ,@(cdddr exp) => but should display

;;; 4.9 loose
(define (until->if exp) (make-if (cadr exp) ''done (make-begin (append (cddr exp) (list exp)))))

;;; 4.11
(define (make-frame variables values) (cons 'frame (map cons variables values)))
(define (binding-of variable env)
  (if (null? env) (error "Unbound" variable) (or (assq variable (cdar env)) (binding-of variable (cdr env)))))
(define (lookup-variable-value variable env) (cdr (binding-of variable env)))
(define (set-variable-value! variable value env) (set-cdr! (binding-of variable env) value))
(define (define-variable! variable value env) (set-cdr! (car env) (cons (cons variable value) (cdar env))))
;; wrong: (assq variable (cdar env)) => (let ((it (assq variable (cdar env)))) (and it (cdr it) it)) => #f
;; wrong: (set-cdr! (binding-of variable env) value) => (define-variable! variable value env) => looking up a, b and c

;;; 4.11
(define (extend-environment variables values env) (cons (map list variables values) env))
(define (place variable env) (cdr (or (assq variable (apply append env)) (error "Unbound" variable))))
(define (lookup-variable-value variable env) (car (place variable env)))
(define (set-variable-value! variable value env) (set-car! (place variable env) value))
(define (define-variable! variable value env) (set-car! env (cons (list variable value) (car env))))

;;; 4.12
(define (walk variable env found)
  (let ((at (and (pair? env) (list-index (lambda (it) (eq? it variable)) (caar env)))))
    (cond (at (found (list-tail (cdar env) at)))
          ((null? env) (error "Unbound" variable))
          (else (walk variable (cdr env) found)))))
(define (lookup-variable-value variable env) (walk variable env car))
(define (set-variable-value! variable value env) (walk variable env (lambda (place) (set-car! place value))))
(define (define-variable! variable value env) (add-binding-to-frame! variable value (first-frame env)))
;; wrong: (add-binding-to-frame! variable value (first-frame env)) => (set-variable-value! variable value env) => Unbound

;;; 4.12
(define (scan variable variables values)
  (and (pair? variables) (if (eq? variable (car variables)) values (scan variable (cdr variables) (cdr values)))))
(define (place variable env)
  (or (any (lambda (frame) (scan variable (car frame) (cdr frame))) env) (error "Unbound" variable)))
(define (lookup-variable-value variable env) (car (place variable env)))
(define (set-variable-value! variable value env) (set-car! (place variable env) value))
(define (define-variable! variable value env)
  (add-binding-to-frame! variable value (car env)))

;;; 4.13
(define (eval-make-unbound exp env)
  (let* ((frame (first-frame env)) (kept (del-assq (cadr exp) (map cons (car frame) (cdr frame)))))
    (set-car! frame (map car kept))
    (set-cdr! frame (map cdr kept))))
;; clause: ((tagged-list? exp 'make-unbound!) (eval-make-unbound exp env))
;; wrong: (set-car! frame (map car kept)) => (let ((old (car frame))) (set-car! frame (map car kept)) (set-cdr! old '())) => its next call fails
;; wrong: (set-cdr! frame (map cdr kept)) => 'ok => unbinding 'a

;;; 4.13 loose
(define (unbind! variable env)
  (set-car! (car env) (map (lambda (name) (if (eq? name variable) 'nobody name)) (caar env))))

;;; 4.16
(define (lookup-variable-value variable env)
  (let ((value (car (place-in-environment variable env))))
    (if (eq? value '*unassigned*) (error "Unassigned" variable) value)))
(define (make-procedure parameters body env) (list 'procedure parameters (scan-out-defines body) env))
(define (scan-out-defines body) (if (any definition? body) (as-a-let body) body))
(define (as-a-let body)
  `((let ,(map (lambda (exp) (list (definition-variable exp) ''*unassigned*)) (filter definition? body))
      . ,(map (lambda (exp) (if (definition? exp) `(set! ,(definition-variable exp) ,(definition-value exp)) exp)) body))))
;; clause: ((tagged-list? exp 'let) (eval (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))) env))
;; wrong: ''*unassigned* => 0 => asking whether
;; wrong: (if (any definition? body) (as-a-let body) body) => (as-a-let body) => never ends

;;; 4.16
(define (lookup-variable-value variable env)
  (car (or (find (lambda (value) (not (eq? (car value) '*unassigned*))) (list (place-in-environment variable env)))
           (error "Unassigned"))))
(define (procedure-body procedure)
  (if (any definition? (third procedure)) (scan-out-defines (third procedure)) (third procedure)))
(define (assignment-for exp) (list 'set! (definition-variable exp) (definition-value exp)))
(define (scan-out-defines body)
  (let ((definitions (filter definition? body)))
    (list (cons (make-lambda (map definition-variable definitions)
                             (append (map assignment-for definitions) (filter-not definition? body)))
                (map (const ''*unassigned*) definitions)))))
;; clause: ((tagged-list? exp 'let) (eval (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))) env))

;;; 4.20
(define (letrec->let exp)
  `(let ,(map (lambda (binding) (list (car binding) ''*unassigned*)) (cadr exp))
     ,@(map (lambda (binding) (cons 'set! binding)) (cadr exp))
     ,@(cddr exp)))
;; clause: ((tagged-list? exp 'letrec) (eval (letrec->let exp) env))
;; clause: ((tagged-list? exp 'let) (eval (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))) env))
;; wrong: ,@(cddr exp) => ,(caddr exp) => but should give

;;; 4.20
(define (letrec->combination exp)
  (list (make-lambda '() (append (map (lambda (binding) (cons 'define binding)) (cadr exp)) (cddr exp)))))
;; clause: ((tagged-list? exp 'letrec) (eval (letrec->combination exp) env))

;;; 4.21
(define (f x)
  ((lambda (a b) (a a b x))
   (lambda (a b n) (or (zero? n) (b a b (dec n))))
   (lambda (a b n) (and (positive? n) (a a b (dec n))))))
;; wrong: (b a b (dec n)) => (a a b (dec n)) => (f 1) gave #t

;;; 4.21
(define (f x) ((lambda (self) (self self x)) (lambda (self n) (or (zero? n) (not (self self (dec n)))))))

;;; 4.22
(define (let->combination exp) (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp))))
(define text-analyze analyze)
(define (analyze exp) (text-analyze (if (tagged-list? exp 'let) (let->combination exp) exp)))
;; wrong: (cddr exp) => (list (caddr exp)) => but should give

;;; 4.22
(define text-application analyze-application)
(define (analyze-application exp)
  (if (eq? (car exp) 'let)
      (let ((body (analyze-sequence (cddr exp))) (codes (map analyze (map cadr (cadr exp)))))
        (lambda (env) (body (extend-environment (map car (cadr exp)) (map (lambda (code) (code env)) codes) env))))
      (text-application exp)))

;;; 4.26
(define (unless->if exp) (make-if (cadr exp) (cadddr exp) (caddr exp)))
;; clause: ((tagged-list? exp 'unless) (eval (unless->if exp) env))
;; wrong: (cadddr exp) (caddr exp) => (caddr exp) (cadddr exp) => but should give 1

;;; 4.26
(define (unless->if exp) `(if (not ,(cadr exp)) . ,(cddr exp)))
;; clause: ((tagged-list? exp 'unless) (eval (unless->if exp) env))

;;; 4.31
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
                       (extend-environment (map (lambda (it) (if (pair? it) (car it) it)) parameters)
                                           (map (lambda (it exp) (argument it exp env)) parameters exps)
                                           (procedure-environment procedure))))
      (apply-primitive-procedure procedure (list-of-arg-values exps env))))
;; wrong: 'lazy) => 'lazy-memo) => but should give

;;; 4.31
(define (force-it value) (if (procedure? value) (value) value))
(define (bind! parameter exp env inner)
  (define promise (delay (actual-value exp env)))
  (cond ((symbol? parameter) (define-variable! parameter (force promise) inner))
        ((memq 'lazy parameter) (define-variable! (car parameter) (lambda () (actual-value exp env)) inner))
        (else (define-variable! (car parameter) (lambda () (force promise)) inner))))
(define (apply procedure exps env)
  (if (primitive-procedure? procedure)
      (apply-primitive-procedure procedure (list-of-arg-values exps env))
      (let ((inner (extend-environment '() '() (procedure-environment procedure))))
        (for-each (lambda (parameter exp) (bind! parameter exp env inner)) (procedure-parameters procedure) exps)
        (eval-sequence (procedure-body procedure) inner))))

;;; 4.33
(define (eval-quotation exp env)
  (let ((datum (cadr exp)))
    (if (pair? datum) (eval `(cons ',(car datum) ',(cdr datum)) env) datum)))
(define text-eval eval)
(define (eval exp env) ((if (quoted? exp) eval-quotation text-eval) exp env))
;; wrong: ',(cdr datum) => ',datum => but should give 3

;;; 4.33
(define (building datum) (if (pair? datum) (list 'cons (building (car datum)) (building (cdr datum))) (list 'quote datum)))
(define (text-of-quotation exp) (if (pair? (cadr exp)) (eval (building (cadr exp)) the-global-environment) (cadr exp)))

;;; 4.35
(define (an-integer-between low high) (require (<= low high)) (amb low (an-integer-between (+ low 1) high)))
;; wrong: <= => < => the upper bound is left out

;;; 4.35 loose
(run-in-my-evaluator '(define (integer-between a b) (if (> a b) (amb) (amb b (integer-between a (- b 1))))))

;;; 4.36 loose
(define (a-triple)
  (let* ((k (an-integer-starting-from 1)) (j (an-integer-between 1 k)) (i (an-integer-between 1 j)))
    (require (= (square k) (+ (square i) (square j))))
    (list i j k)))
;; wrong: (an-integer-between 1 j) => (an-integer-starting-from 1) => the search has not come to (3 4 5)

;;; 4.36 loose
(define (a-triple-from low)
  (let* ((j (an-integer-starting-from low)) (i (an-integer-between low j)) (k (sqrt (+ (* i i) (* j j)))))
    (require (integer? k))
    (list i j k)))

;;; 4.38
(define (multiple-dwelling)
  (let ((b (amb 1 2 3 4)) (c (amb 2 3 4 5)) (f (amb 2 3 4)) (m (amb 3 4 5)) (s (amb 1 3 5)))
    (require (and (distinct? (list b c f m s)) (> m c) (> (abs (- f c)) 1)))
    (list b c f m s)))
;; wrong: (> m c) => (> m c) (> (abs (- s f)) 1) => Smith and Fletcher are still kept apart

;;; 4.38 loose
(ambeval '(define (puzzle)
            (let ((order (an-element-of (permutations '(baker cooper fletcher miller smith)))))
              (define (floor name) (+ 1 (index-of order name)))
              (require (and (< (floor 'baker) 5) (> (floor 'cooper) 1) (< 1 (floor 'fletcher) 5)
                            (> (floor 'miller) (floor 'cooper)) (> (abs (- (floor 'fletcher) (floor 'cooper))) 1)))
              (map (lambda (name) (list name (floor name))) order))))

;;; 4.40
(define (apart? a b) (> (abs (- a b)) 1))
(define (multiple-dwelling)
  (let* ((f (amb 2 3 4)) (c (amb 2 3 4 5)))
    (require (apart? f c))
    (let* ((m (an-integer-between c 5)) (s (an-integer-between 1 5)) (b (an-integer-between 1 4)))
      (require (and (apart? s f) (distinct? (list b c f m s))))
      `((baker ,b) (cooper ,c) (fletcher ,f) (miller ,m) (smith ,s)))))
;; wrong: (apart? s f) => #t => listing the floors of Baker

;;; 4.40 loose
'(define (dwelling)
   (define (a-floor-but . taken) (an-element-of (filter (lambda (it) (not (memv it taken))) '(1 2 3 4 5))))
   (let* ((f (a-floor-but 1 5)) (c (a-floor-but 1 f (+ f 1) (- f 1))) (s (a-floor-but c f (+ f 1) (- f 1))) (m (a-floor-but f c s)))
     (require (> m c))
     (list (a-floor-but 5 f c s m) c f m s)))

;;; 4.41
(define (apart? a b) (> (abs (- a b)) 1))
(define (fits? b c f m s) (and (< b 5) (> c 1) (< 1 f 5) (> m c) (apart? s f) (apart? f c)))
(define (multiple-dwelling) (filter (lambda (floors) (apply fits? floors)) (permutations (iota 5 1))))
;; wrong: (> m c) => (< m c) => listing the floors of Baker

;;; 4.41 loose
(define (solve)
  (eval '(let next ((left (permutations '(1 2 3 4 5))))
           (if (apply (lambda (b c f m s) (and (< b 5) (> c 1) (< 1 f 5) (> m c) (> (abs (- s f)) 1) (> (abs (- c f)) 1))) (car left))
               (map list '(baker cooper fletcher miller smith) (car left))
               (next (cdr left))))))

;;; 4.42
(define (one-true a b) (require (if a (not b) b)))
(define (liars)
  (let ((places (an-element-of (permutations (iota 5 1)))))
    (apply (lambda (b e j k m)
             (one-true (= k 2) (= b 3)) (one-true (= e 1) (= j 2)) (one-true (= j 3) (= e 5))
             (one-true (= k 2) (= m 4)) (one-true (= m 4) (= b 1)))
           places)
    places))
;; wrong: (if a (not b) b) => (or a b) => listing the places of Betty

;;; 4.42 loose
'(define (girls)
   (let ((b (amb 1 2 3 4 5)) (e (amb 1 2 3 4 5)) (j (amb 1 2 3 4 5)) (k (amb 1 2 3 4 5)) (m (amb 1 2 3 4 5)))
     (require (not (or (eq? (= k 2) (= b 3)) (eq? (= e 1) (= j 2)) (eq? (= j 3) (= e 5)) (eq? (= k 2) (= m 4)) (eq? (= m 4) (= b 1)))))
     (require (distinct? (list b e j k m)))
     (list (list 'kitty k) (list 'joan j) (list 'betty b) (list 'mary m) (list 'ethel e))))

;;; 4.43
(define yachts '((moore . lorna) (downing . melissa) (hall . rosalind) (parker . mary) (barnacle . gabrielle)))
(define (lornas-father)
  (let* ((daughters (map cons (an-element-of (permutations '(downing hall parker))) '(lorna rosalind gabrielle)))
         (yacht (lambda (father) (cdr (assq father yachts)))))
    (require (every (lambda (it) (not (eq? (cdr it) (yacht (car it))))) daughters))
    (require (eq? (yacht (car (last daughters))) (cdr (assq 'parker daughters))))
    (caar daughters)))
;; wrong: (caar daughters) => (caadr daughters) => gave (parker)

;;; 4.43 loose
'(define (fathers)
   (let ((lorna (amb 'downing 'hall 'parker)) (rosalind (amb 'downing 'parker)) (gabrielle (amb 'downing 'hall)))
     (require (distinct? (list lorna rosalind gabrielle)))
     (require (and (eq? gabrielle 'hall) (eq? rosalind 'parker)))
     (list (list 'gabrielle gabrielle) (list 'lorna lorna) (list 'rosalind rosalind))))

;;; 4.44
(define (clear? row board far)
  (or (null? board) (and (not (memv (abs (- row (car board))) (list 0 far))) (clear? row (cdr board) (+ far 1)))))
(define (queens n)
  (do ((board '() (let ((row (an-integer-between 1 n))) (require (clear? row board 1)) (cons row board))))
      ((= (length board) n) board)))
;; wrong: (abs (- row (car board))) => (- row (car board)) => at size 4, it accepts a board on which

;;; 4.44 loose
'(define (eight-queens)
   (define (place column)
     (if (= column 0)
         '()
         (let* ((others (place (- column 1))) (row (amb 1 2 3 4 5 6 7 8)))
           (for-each (lambda (it) (require (not (memv (abs (- row (car it))) (list 0 (- column (cadr it))))))) others)
           (cons (list row column) others))))
   (place 8))

;;; 4.49
(interpret '(define (parse-word word-list) (list (car word-list) (an-element-of (cdr word-list)))))
;; wrong: (cdr word-list) => word-list => but should give ((noun cat))

;;; 4.49
(interpret '(define (parse-word word-list) (list (car word-list) (list-ref (cdr word-list) (random (length (cdr word-list)))))))

;;; 4.50
(define (shuffled items) (map cdr (sort (map (lambda (it) (cons (random 1.) it)) items) (lambda (a b) (< (car a) (car b))))))
(define (analyze-ramb exp) (lambda (env succeed fail) (ambeval (cons 'amb (shuffled (cdr exp))) env succeed fail)))
;; clause: ((tagged-list? exp 'ramb) (analyze-ramb exp))
;; wrong: (shuffled (cdr exp)) => (reverse (cdr exp)) => gave (3), but should give

;;; 4.50
(define (analyze-ramb exp)
  (lambda (env succeed fail)
    (let next ((codes (map analyze (cdr exp))))
      (if (null? codes)
          (fail)
          (let ((code (list-ref codes (random (length codes)))))
            (code env succeed (lambda () (next (filter (lambda (it) (not (eq? it code))) codes)))))))))
;; clause: ((tagged-list? exp 'ramb) (analyze-ramb exp))

;;; 4.51
(define (analyze-permanent-set exp)
  (let ((value (analyze (caddr exp))))
    (lambda (env succeed fail)
      (value env (lambda (new retry) (set-variable-value! (cadr exp) new env) (succeed 'ok retry)) fail))))
;; clause: ((tagged-list? exp 'permanent-set!) (analyze-permanent-set exp))
;; wrong: (let ((value (analyze (caddr exp)))) => (let ((value (lambda (env succeed fail) ((analyze-assignment exp) env (lambda (ok retry) (succeed (lookup-variable-value (cadr exp) env) retry)) fail)))) => the assignment is undone

;;; 4.51
(define (analyze-permanent-assignment exp)
  (followed-by (analyze (assignment-value exp))
               (lambda (new env succeed fail) (succeed (set-variable-value! (assignment-variable exp) new env) fail))))
;; clause: ((tagged-list? exp 'permanent-set!) (analyze-permanent-assignment exp))

;;; 4.52
(define (analyze-if-fail exp)
  (let ((first (analyze (cadr exp))) (second (analyze (caddr exp))))
    (lambda (env succeed fail) (first env succeed (lambda () (second env succeed fail))))))
;; clause: ((tagged-list? exp 'if-fail) (analyze-if-fail exp))
;; wrong: (second env succeed fail) => (fail) => gave ()

;;; 4.52
(define (analyze-if-fail exp) (analyze-amb exp))
;; clause: ((tagged-list? exp 'if-fail) (analyze-if-fail exp))

;;; 4.56 loose
(and (supervisor ?who (Bitdiddle Ben)) (address ?who ?where))
(and (salary (Bitdiddle Ben) ?bens) (salary ?who ?pay) (lisp-value < ?pay ?bens))
(and (supervisor ?who ?boss) (job ?boss ?job) (not (job ?boss (computer . ?title))))
;; wrong: (computer . ?title) => (computer ?title) => the query for part 'c

;;; 4.56 loose
(for-each query-results
          '((and (address ?x ?y) (supervisor ?x (Bitdiddle Ben)))
            (and (salary ?x ?a) (salary (Bitdiddle Ben) ?b) (lisp-value > ?b ?a))
            (and (job ?y (?division . ?rest)) (not (same ?division computer)) (supervisor ?x ?y))))

;;; 4.57 loose
(rule (can-replace ?person-1 ?person-2)
      (and (job ?person-1 ?job-1) (job ?person-2 ?job-2)
           (or (same ?job-1 ?job-2) (can-do-job ?job-1 ?job-2))
           (not (same ?person-1 ?person-2))))
;; wrong: (can-do-job ?job-1 ?job-2) => (can-do-job ?job-2 ?job-1) => can-do-job is the wrong way round

;;; 4.57 loose
'((assert! (rule (covers ?job ?job)))
  (assert! (rule (covers ?job ?other) (can-do-job ?job ?other)))
  (assert! (rule (?old is-replaced-by ?new) (and (job ?old ?a) (job ?new ?b) (covers ?b ?a) (not (same ?old ?new))))))

;;; 4.58 loose
(rule (big-shot ?person ?division)
      (and (job ?person (?division . ?title))
           (not (and (supervisor ?person ?boss) (job ?boss (?division . ?other))))))
;; wrong: (not (and (supervisor ?person ?boss) (job ?boss (?division . ?other)))) => (supervisor ?person ?boss) (not (job ?boss (?division . ?other))) => someone who has no supervisor is left out

;;; 4.58 loose
'((rule (in ?who ?division) (job ?who (?division . ?title)))
  (rule (bigshot ?who)
        (and (in ?who ?d) (or (not (supervisor ?who ?anyone)) (and (supervisor ?who ?boss) (not (in ?boss ?d)))))))

;;; 4.59 loose
(rule (meeting-time ?person ?day-and-time)
      (or (meeting whole-company ?day-and-time)
          (and (job ?person (?division . ?title)) (meeting ?division ?day-and-time))))
;; wrong: (?division . ?title) => (?division ?title) => computer programmer trainee

;;; 4.59 loose
(eval '(put 'and 'qeval 'a-query-system-of-my-own))
'((rule (meeting-time ?who ?when) (meeting whole-company ?when))
  (rule (meeting-time ?who ?when) (and (meeting ?d ?when) (job ?who (?d . ?rest)))))

;;; 4.62 loose
(rule (last-pair (?x) (?x)))
(rule (last-pair (?first . ?rest) ?end) (last-pair ?rest ?end))
;; wrong: (last-pair (?x) (?x)) => (last-pair (?x) ?x) => it finds the last element

;;; 4.62 loose
(assert! (rule (last-pair ?items (?last)) (append-to-form ?front (?last) ?items)))

;;; 4.63 loose
(rule (grandson ?g ?s) (and (son ?g ?f) (son ?f ?s)))
(rule (son ?m ?s) (and (wife ?m ?w) (son ?w ?s)))
;; wrong: (rule (son ?m ?s) => (rule (stepson ?m ?s) => the sons of a wife are not counted

;;; 4.63 loose
'((rule (father ?m ?s) (or (son ?m ?s) (and (wife ?m ?w) (son ?w ?s))))
  (rule (?s grandson-of ?g) (and (father ?f ?s) (father ?g ?f))))

;;; 4.68 loose
(rule (reverse () ()))
(rule (reverse (?first . ?rest) ?all) (and (reverse ?rest ?back) (append-to-form ?back (?first) ?all)))
;; wrong: ?back (?first) ?all => (?first) ?back ?all => (reverse '(1 2) ?x)

;;; 4.68 loose
'((rule (onto () ?done ?done))
  (rule (onto (?x . ?more) ?so-far ?done) (onto ?more (?x . ?so-far) ?done))
  (rule (reverse ?items ?reversed) (onto ?items () ?reversed)))

;;; 4.69 loose
(rule ((grandson) ?x ?y) (grandson ?x ?y))
(rule ((great . ?rel) ?x ?y) (and (son ?x ?z) (?rel ?z ?y)))
;; wrong: (son ?x ?z) => (grandson ?x ?z) => listing each (ancestor heir)

;;; 4.69 loose
'((rule (ends-in-grandson (grandson)))
  (rule (ends-in-grandson (?word . ?rest)) (ends-in-grandson ?rest))
  (rule ((great grandson) ?x ?y) (and (son ?x ?z) (grandson ?z ?y)))
  (rule ((great . ?rel) ?x ?y) (and (ends-in-grandson ?rel) (son ?x ?z) (?rel ?z ?y))))
