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

;; What becomes of a procedure's body when the procedure is made.
(define prepared-body values)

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
           ((lambda) (list 'procedure (cadr exp) (prepared-body (cddr exp)) env))
           ((begin) (model-sequence (cdr exp) env))
           ((set!) (set-car! (model-place (cadr exp) env) (value-of (caddr exp))) 'ok)
           ((define)
            (let ((value (value-of (if (pair? (cadr exp)) `(lambda ,(cdadr exp) . ,(cddr exp)) (caddr exp)))))
              (set-car! env (cons (cons (name-defined exp) (caar env)) (cons value (cdar env))))
              'ok))
           ((and) (every value-of (cdr exp)))
           ((or) (any value-of (cdr exp)))
           ((cond) (model-cond (cdr exp) env))
           ((let let* letrec while until do unless) (value-of (model-expansion exp)))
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
    ((unless) `(if ,head ,(cadr body) ,(car body)))
    ((while) `(if ,head (begin ,@body ,exp) false))
    ((until) `(if ,head false (begin ,@body ,exp)))
    ((do) `(let |go round| ,(map (lambda (binding) (take binding 2)) head)
             (if ,(caar body) ,(cadar body) (begin ,@(cdr body) (|go round| . ,(map last head))))))))

(define (in-the-model handlers program)
  (fluid-let ((handed-over handlers))
    (model program (model-extend '() '() (with-primitives model-extend '())))))

;; The value that a program should have, and the notes.
(define (meaning program) (noting (lambda () (in-the-model '() program))))

;;; The student's own evaluator, if the file has one

(define (their-environment) (extend-environment '() '() (with-primitives extend-environment (setup-environment))))

(define (their-evaluators)
  (filter (lambda (name) (regexp-match? "^([a-z]+[-:_]?)?eva?l[a-z*#0-9]?$" (symbol->string name))) (defined)))

(define (names-no-value? problem) (and (error? problem) (string-contains? (exn-message problem) "is not defined")))

;; run takes a program and an environment. An evaluator that fails only for want of some procedure is
;; more than a sketch, so its failure counts.
(define (is-whole? run)
  (and (eqv? 1 (attempt (lambda () (run '|the one| (extend-environment (list '|the one|) (list 1) (their-environment))))))
       (guard (problem (#t (names-no-value? problem)))
         (eqv? 1 (run '((lambda (x) (show x)) 1) (their-environment))))))

(define-once whole-evaluators (filter (lambda (name) (is-whole? (theirs name))) (their-evaluators)))

;; An evaluator with no clause for a keyword takes the form for a call.
(define (has-a-clause? run keyword)
  (define env (extend-environment (list keyword) `((primitive ,(const 'called))) (their-environment)))
  (not (eq? 'called (attempt (lambda () (run (list keyword) env))))))

(define (lacks-a-clause name keywords)
  (lacking "`" name "` has no clause for " (string-join (map (lambda (it) (string "`" it "`")) keywords) " or ")
           " yet. Add that above the clause for applications"))

;; Those of the whole evaluators that have all these forms. If there are some, one of them must.
(define (evaluators-with keywords)
  (define (lacked-by name) (filter-not (lambda (it) (has-a-clause? (theirs name) it)) keywords))
  (define found (filter (lambda (name) (null? (lacked-by name))) (whole-evaluators)))
  (when (and (null? found) (pair? (whole-evaluators)))
    (lacks-a-clause (car (whole-evaluators)) (lacked-by (car (whole-evaluators)))))
  found)

;;; A way to run a program on the student's code: (procedure note is-as-in-the-stub).

(define (by-evaluator name)
  (list (lambda (program) ((theirs name) program (their-environment)))
        (and (not (eq? name 'eval)) (string "the programs were run by `" name "`"))
        (eq? name 'eval)))

;; While the student's procedure runs, their eval is the model, since theirs may be only a sketch.
(define (with-model-as-eval thunk)
  (define names (delete-duplicates (cons 'eval (their-evaluators))))
  (define (eval exp env) (model exp env))
  ((theirs `(lambda (the-model thunk) (fluid-let ,(map (lambda (name) `(,name the-model)) names) (thunk))))
   eval
   thunk))

;; handler makes a (lambda (exp env) ...) of each name.
(define (by-handlers keywords names handler how)
  (list (lambda (program)
          (let ((handlers (map (lambda (keyword name) (cons keyword (handler (theirs name)))) keywords names)))
            (with-model-as-eval (lambda () (in-the-model handlers program)))))
        (string "the file has no evaluator, so the check ran the programs in its own, with "
                (string-join (map (lambda (name) (string "`" name "`")) names) " and ") how
                ". To run them yourself, give the `eval` of section 4.1 a clause for `" (car keywords) "`")
        (and (string-null? how) (or (every in-the-stub? names) (equal? names '(cond->if))))))

(define ((transforming transform) exp env) (model (transform exp) env))
(define ((given-the-operands evaluate) exp env) (evaluate (cdr exp) env))

;; The student's names that have the keyword as one of their words, and one of these others.
(define (names-about keyword . others)
  (define (words-of name)
    (string-split (string-replace (string-replace (symbol->string name) "->" " to ") "-" " ")))
  (define found
    (filter (lambda (name)
              (and (member (symbol->string keyword) (words-of name))
                   (any (lambda (other) (member other (words-of name))) others)))
            (defined)))
  (append (filter in-the-stub? found) (filter-not in-the-stub? found)))

(define (one-of-each lists)
  (fold-right (lambda (items rest) (flatmap (lambda (item) (map (lambda (more) (cons item more)) rest)) items))
              '(())
              lists))

;; Each is (keyword name), for a procedure of the student's that rewrites such a form.
(define transformers '())
(define (transformers-of keyword) (names-about keyword "to" "expand" "transform" "rewrite"))

;; If the file has an evaluator, that is the only way.
(define (ways-to-run keywords)
  (define (each-choice handler how names-for)
    (map (lambda (names) (by-handlers keywords names handler how)) (one-of-each (map names-for keywords))))
  (define (evaluating keyword) (names-about keyword "eval" "evaluate"))
  (set! transformers (map (lambda (keyword) (cons keyword (transformers-of keyword))) keywords))
  (if (pair? (whole-evaluators))
      (map by-evaluator (evaluators-with keywords))
      (append (each-choice transforming "" transformers-of)
              (each-choice values "" evaluating)
              (each-choice given-the-operands ", given the operands" evaluating)
              (map (lambda (name) (list (first (by-evaluator name)) (string "the programs were run by `" name "`") #f))
                   (their-evaluators)))))

;; The way that gets furthest through some programs.
(define (way-among ways programs what-is-lacking)
  (define (passes? way program) (alike? (noting (lambda () ((first way) program))) (meaning program)))
  (define best (or (best-of ways passes? programs) (lacking "at top level, " what-is-lacking)))
  (when (second best) (remark (second best)))
  (unless (third best)
    (doubt "it is not clear which procedure is the answer, or what it takes" "use the names and the arguments of the stub"))
  (when (attempt (lambda () (true? #f)))
    (doubt "the file has its own value for false" "keep the book's true?"))
  (first best))

;; A description defines it again, to give the way that it has found.
(define (the-way) (lambda (program) (in-the-model '() program)))

(define (outcome-of program)
  "running {program}, where (show x) notes x and gives it, and listing the value and the notes"
  (let ((way (the-way)))
    (noting (lambda () (way program)))))

;;; Reports

;; What the student's procedure makes of the program's new form, in a sentence; or "".
(define (what-it-becomes program)
  (define (sentence entry)
    (let* ((forms (parts-that (lambda (form) (starts-with? form (car entry))) (list program)))
           (new (and (pair? forms) (pair? (cdr entry)) (attempt (lambda () ((theirs (second entry)) (car forms)))))))
      (when (and new (mentions? new 'let) (not (eq? (car entry) 'let)))
        (needs-let (second entry)))
      (and new (string ". `" (second entry) "` turns " (if (eq? (car forms) program) "it" (car forms)) " into " new))))
  (or (any sentence transformers) ""))

(define (needs-let name)
  (unless (or (null? (whole-evaluators)) (any (lambda (it) (has-a-clause? (theirs it) 'let)) (whole-evaluators)))
    (lacking "`" name "` makes a `let`, but the evaluator has no clause for that yet. Exercise 4.6 adds one")))

;; Ends the case as wrong, unless the program has its right value and its right effects.
(define (runs-rightly? program)
  "running {program}"
  (the-way)
  (let* ((became (what-it-becomes program))
         (wanted (meaning program))
         (show (if (mentions? program 'show) ", where (show x) displays x and gives it" ""))
         (explain (lambda (problem)
                    (unless (or (string-null? became) (names-no-value? problem) (not (error? problem)))
                      (complain "running " program " failed with \"" (exn-message problem) "\", but should give "
                                (first wanted) show became))))
         (got (with-exception-handler explain (lambda () (outcome-of program)))))
    (cond ((not (alike? (first got) (first wanted)))
           (complain "running " program " gave " (printable (first got)) ", but should give " (first wanted) show became))
          ((not (alike? (second got) (second wanted)))
           (complain "running " program " displayed " (printable (second got)) ", but should display " (second wanted) show became))
          (else #t))))

;;; Generators

(define (a-sum names)
  (let ((term (lambda () (apply* one-of (append names (list (between 1 9)))))))
    (if (= (pick 2) 0) (term) (list (one-of '+ '-) (term) (term)))))

(define (some-bindings names others)
  (map (lambda (name) `(,name (show ,(a-sum others)))) names))

(define (a-body names) (append (list-of 0 2 `(show ,(a-sum names))) `((list . ,names))))

;; The form, where x, y and z already have values, and are looked at afterwards.
(define (among-variables form) `((lambda (x y z) (list ,form x y z)) 10 20 30))
