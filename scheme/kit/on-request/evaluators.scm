;;; What programs mean, in a student's evaluator or after a student's transformation.
;;; It needs the kit "mining", and a given section with an evaluator.

;;; A program has effects by (show x), which notes x and gives it.

(define notes '())
(define (noting thunk)
  (set! notes '())
  (let ((value (thunk)))
    (list value (reverse notes))))

(define known-primitives
  `((show . ,(lambda (x) (set! notes (cons x notes)) x))
    (+ . ,+) (- . ,-) (* . ,*) (= . ,=) (< . ,<) (> . ,>) (not . ,not) (eq? . ,eq?)
    (list . ,list) (cons . ,cons) (car . ,car) (cdr . ,cdr) (null? . ,null?)))

;; extend is an extend-environment.
(define (with-primitives extend env)
  (extend `(true false . ,(map car known-primitives))
          `(#t #f . ,(map (lambda (entry) (list 'primitive (cdr entry))) known-primitives))
          env))

;;; The model: an evaluator with every form of the exercises, and with the book's representations.

(define (model-extend names values env)
  (unless (and (list? names) (= (length names) (length values)))
    (error "a procedure gets the wrong number of arguments:" names))
  (cons (cons names values) env))

(define (model-place name env)
  (when (null? env) (error "Unbound variable" name))
  (let ((at (index-of (caar env) name)))
    (if at (list-tail (cdar env) at) (model-place name (cdr env)))))

;; Forms that the student's code is to deal with: (keyword . (lambda (exp env) ...)).
(define handed-over '())

(define (model exp env)
  (define (value-of part) (model part env))
  (cond ((symbol? exp)
         (let ((value (car (model-place exp env))))
           (if (eq? value '*unassigned*) (error "Unassigned variable" exp) value)))
        ((or (number? exp) (boolean? exp) (string? exp)) exp)
        ((not (and (pair? exp) (list? exp))) (error "this is no expression:" exp))
        ((assq (car exp) handed-over) => (lambda (entry) ((cdr entry) exp env)))
        (else
         (case (car exp)
           ((quote) (cadr exp))
           ((if) (cond ((value-of (cadr exp)) (value-of (caddr exp)))
                       (else (and (pair? (cdddr exp)) (value-of (cadddr exp))))))
           ((lambda) (list 'procedure (cadr exp) (cddr exp) env))
           ((begin) (model-sequence (cdr exp) env))
           ((set!) (set-car! (model-place (cadr exp) env) (value-of (caddr exp))) 'ok)
           ((define)
            (let ((value (value-of (if (pair? (cadr exp)) `(lambda ,(cdadr exp) . ,(cddr exp)) (caddr exp)))))
              (set-car! env (cons (cons (name-defined exp) (caar env)) (cons value (cdar env))))
              'ok))
           ((and) (every value-of (cdr exp)))
           ((or) (any value-of (cdr exp)))
           ((cond) (model-cond (cdr exp) env))
           ((let let* letrec while until do) (value-of (model-expansion exp)))
           (else (let ((procedure (value-of (car exp))))
                   (model-call procedure (map value-of (cdr exp)))))))))

(define (model-sequence exps env)
  (when (null? exps) (error "a body has no expression"))
  (do ((left exps (cdr left))) ((null? (cdr left)) (model (car left) env))
    (model (car left) env)))

(define (model-call procedure values)
  (cond ((starts-with? procedure 'primitive) (apply* (cadr procedure) values))
        ((starts-with? procedure 'procedure)
         (model-sequence (third procedure) (model-extend (second procedure) values (fourth procedure))))
        (else (error "this cannot be called:" procedure))))

(define (model-cond clauses env)
  (and (pair? clauses)
       (let ((value (or (eq? (caar clauses) 'else) (model (caar clauses) env)))
             (actions (cdar clauses)))
         (cond ((not value) (model-cond (cdr clauses) env))
               ((starts-with? actions '=>) (model-call (model (cadr actions) env) (list value)))
               (else (model-sequence actions env))))))

(define (model-expansion exp)
  (define head (cadr exp))
  (define body (cddr exp))
  (case (car exp)
    ((let) (if (symbol? head)
               `(((lambda () (define (,head . ,(map car (car body))) . ,(cdr body)) ,head))
                 . ,(map cadr (car body)))
               `((lambda ,(map car head) . ,body) . ,(map cadr head))))
    ((let*) (fold-right (lambda (binding inner) `((lambda (,(car binding)) ,inner) ,(cadr binding)))
                        `((lambda () . ,body))
                        head))
    ((letrec) `((lambda () ,@(map (lambda (binding) `(define . ,binding)) head) ((lambda () . ,body)))))
    ((while) `(if ,head (begin ,@body ,exp) false))
    ((until) `(if ,head false (begin ,@body ,exp)))
    ((do) `(let |go round| ,(map (lambda (binding) (take binding 2)) head)
             (if ,(caar body) ,(cadar body) (begin ,@(cdr body) (|go round| . ,(map last head))))))))

(define (in-the-model handlers program)
  (fluid-let ((handed-over handlers))
    (model program (model-extend '() '() (with-primitives model-extend '())))))

;; The value that a program should have, and the notes.
(define (meaning program) (noting (lambda () (in-the-model '() program))))

;;; A way to run a program on the student's code: (words . procedure).

(define (their-environment) (extend-environment '() '() (with-primitives extend-environment (setup-environment))))

(define (their-evaluators)
  (filter (lambda (name) (regexp-match? "^([a-z]+[-:_]?)?eva?l[a-z*#0-9]?$" (symbol->string name))) (defined)))

(define (by-evaluator name)
  (cons (string "the programs were run by `" name "`")
        (lambda (program) ((theirs name) program (their-environment)))))

;; While the student's procedure runs, their eval is the model, since theirs may be only a sketch.
(define (with-model-as-eval thunk)
  (define names (delete-duplicates (cons 'eval (their-evaluators))))
  ((theirs `(lambda (the-model thunk) (fluid-let ,(map (lambda (name) `(,name the-model)) names) (thunk))))
   model
   thunk))

;; handler makes a (lambda (exp env) ...) of each name.
(define (by-handlers keywords names handler how)
  (cons (string "the programs were run with " (string-join (map (lambda (name) (string "`" name "`")) names) " and ") how)
        (lambda (program)
          (let ((handlers (map (lambda (keyword name) (cons keyword (handler (theirs name)))) keywords names)))
            (with-model-as-eval (lambda () (in-the-model handlers program)))))))

(define ((transforming transform) exp env) (model (transform exp) env))
(define ((given-the-operands evaluate) exp env) (evaluate (cdr exp) env))

;; The student's names that have the keyword as one of their words, and one of these others.
(define (names-about keyword . others)
  (define (words-of name)
    (string-split (string-replace (string-replace (symbol->string name) "->" " to ") "-" " ")))
  (filter (lambda (name)
            (and (member (symbol->string keyword) (words-of name))
                 (any (lambda (other) (member other (words-of name))) others)))
          (defined)))

(define (one-of-each lists)
  (fold-right (lambda (items rest) (flatmap (lambda (item) (map (lambda (more) (cons item more)) rest)) items))
              '(())
              lists))

(define (ways-to-run keywords)
  (define (each-choice handler how . words)
    (map (lambda (names) (by-handlers keywords names handler how))
         (one-of-each (map (lambda (keyword) (apply* names-about keyword words)) keywords))))
  (define (knows-the-forms? name)
    (let ((text (definition-of name (definitions-in (written)))))
      (or (not text) (any (lambda (atom) (is-named? atom "get" "lookup-s" (string (car keywords)))) (atoms-in text)))))
  (append (each-choice transforming "" "to" "expand" "transform" "rewrite")
          (each-choice values "" "eval" "evaluate")
          (each-choice given-the-operands ", given the operands" "eval" "evaluate")
          (map by-evaluator (filter knows-the-forms? (their-evaluators)))))

;; The best of the ways, on some programs. It is a guess until it does what the first of them shows.
(define (way-among ways programs what-is-lacking)
  (define (outcome way program) (noting (lambda () ((cdr way) program))))
  (define (shown outcome) (delete-duplicates (cadr outcome)))
  (define (passes? way trial)
    (if trial
        (alike? (outcome way trial) (meaning trial))
        (equal? (shown (outcome way (car programs))) (shown (meaning (car programs))))))
  (define best (or (best-of ways passes? (cons #f programs)) (lacking "at top level, " what-is-lacking)))
  (remark (car best))
  (unless (attempt (lambda () (passes? best #f)))
    (doubt "not even the simplest program runs" "use the names and the arguments of the book"))
  (when (attempt (lambda () (true? #f)))
    (doubt "the file has its own value for false" "keep the book's true?"))
  (cdr best))

;; A description defines it again, to give the way that it has found.
(define (the-way) (lambda (program) (in-the-model '() program)))

(define (outcome-of program)
  "running {program}, where (show x) notes x and gives it, and listing the value and the notes"
  (let ((way (the-way)))
    (noting (lambda () (way program)))))

;;; Generators

(define (a-sum names)
  (let ((term (lambda () (apply* one-of (append names (list (between 1 9)))))))
    (if (= (pick 2) 0) (term) (list (one-of '+ '-) (term) (term)))))

(define (some-bindings names others)
  (map (lambda (name) `(,name (show ,(a-sum others)))) names))

(define (a-body names) (append (list-of 0 2 `(show ,(a-sum names))) `((list . ,names))))

;; The form, where x, y and z already have values, and are looked at afterwards.
(define (among-variables form) `((lambda (x y z) (list ,form x y z)) 10 20 30))
