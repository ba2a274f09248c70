;;; Running programs in the student's evaluator. What a program should do is what it does in the
;;; underlying Scheme. This needs the kit "mining", and a given section with an evaluator.

;;; A program has effects by (show x), which notes x and gives it.

(define notes '())

(define (noting thunk)
  (set! notes '())
  (let ((value (thunk)))
    (list value (reverse notes))))

(define (show x)
  (set! notes (cons x notes))
  x)

(define primitive-names '(show + - * = < > not eq? list cons car cdr null?))
(define primitives (list show + - * = < > not eq? list cons car cdr null?))

(define (their-environment)
  (define tagged (map (lambda (primitive) (list 'primitive primitive)) primitives))
  (extend-environment '() '() (extend-environment primitive-names tagged (setup-environment))))

;; The value that a program should have, and the notes.
(define (meaning program)
  (define run (theirs `(lambda (true false . ,primitive-names) ,program)))
  (noting (lambda () (apply* run #t #f primitives))))

;;; The evaluator. A description sets these two where it is not the one of section 4.1.

(define dispatcher 'eval)
(define (run-in program env) (eval program env))

;; An evaluator from elsewhere may be a sketch, or may need more than the file has.
(define (allow-for-own-evaluator)
  (define (is-an-evaluator? name)
    (regexp-match? "^([a-z]+[-:_]?)?eva?l[a-z*#0-9]?$" (symbol->string name)))
  (define (runs-the-simplest?)
    (eqv? 2 (attempt (lambda () (run-in '((lambda (x) (if false 1 x)) 2) (their-environment))))))
  (cond ((loads-a-section?) 'known)
        ((any is-an-evaluator? (delete 'eval (defined)))
         (doubt "the file's own evaluator is not called `eval`" "start from the stub"))
        ((not (runs-the-simplest?))
         (doubt "the file's evaluator cannot run even the simplest program"
                "start from the stub"))))

;; An evaluator with no clause for a keyword takes the form for a call.
(define (has-a-clause? keyword)
  (define called `(primitive ,(const 'called)))
  (define env (extend-environment (list keyword) (list called) (their-environment)))
  (not (eq? 'called (attempt (lambda () (run-in (list keyword) env))))))

;;; The forms that an exercise adds. Each is (keyword name clause). The clause stands in for the
;;; student's in a file that has no evaluator, and calls their procedure of that name.

(define new-forms '())

(define (new-form! keyword name clause)
  (set! new-forms (append new-forms (list (list keyword name clause)))))

;; For a procedure that rewrites the form.
(define-syntax-rule (derived-form keyword transform)
  (begin (set! rewriters (cons (list 'keyword 'transform (lambda (exp) (transform exp))) rewriters))
         (new-form! 'keyword 'transform (lambda (exp env) (eval (transform exp) env)))))

(define rewriters '())

;; For the first of these procedures that the file has: each rewrites the form or evaluates it.
(define (form-by-any keyword . names)
  (define name (find is-theirs? names))
  (define procedure (and name (theirs name)))
  (define (rewriting exp env) (eval (procedure exp) env))
  (define (evaluating exp env)
    (doubt (string "it is not clear what `" name "` takes") "start from the stub")
    (procedure exp env))
  (new-form! keyword name (if (is-named? name "->") rewriting evaluating)))

;; Other forms are often rewritten into `let`, which is the work of an earlier exercise.
(define (needs-let)
  (define (as-a-call exp) `((lambda ,(map car (cadr exp)) . ,(cddr exp)) . ,(map cadr (cadr exp))))
  (unless (or (is-theirs? dispatcher) (has-a-clause? 'let))
    (add-clause! 'let (lambda (exp env) (eval (as-a-call exp) env)))
    (remark "the check gave the evaluator the `let` of exercise 4.6")))

(define (add-clause! keyword clause)
  (define plain (theirs dispatcher))
  (define (extended exp . rest) (apply* (if (starts-with? exp keyword) clause plain) exp rest))
  (theirs `(set! ,dispatcher ',extended)))

(define (require-form keyword name clause)
  (cond ((has-a-clause? keyword) 'there)
        ((is-theirs? dispatcher)
         (lacking "`" dispatcher "` has no clause for `" keyword "` yet. "
                  "Add one above the clause for applications"))
        ((not name) (lacking "nothing in the file deals with `" keyword "`"))
        (else (add-clause! keyword clause)
              (remark "the file has no `" dispatcher "`, so the check gave the text's a clause "
                      "that uses `" name "`. To run it yourself, start from the stub"))))

(define-once prepare-the-evaluator
  (begin (allow-for-own-evaluator)
         (for-each (lambda (form) (apply* require-form form)) new-forms)))

(define (run program)
  "running {program}"
  (prepare-the-evaluator)
  (run-in program (their-environment)))

(define (outcome-of program)
  "the value of {program}, and the x of each (show x) that it evaluates,"
  (prepare-the-evaluator)
  (noting (lambda () (run program))))

;;; Reports

;; What the student's procedure makes of the program's new form, in a sentence; or "".
(define (what-it-becomes program)
  (define (sentence keyword name rewrite)
    (define forms (parts-that (lambda (form) (starts-with? form keyword)) (list program)))
    (define new (and (pair? forms) (attempt (lambda () (rewrite (car forms))))))
    (when (and new (mentions? new 'let) (not (has-a-clause? 'let)))
      (lacking "`" name
               "` makes a `let`, but `eval` has no clause for that. Exercise 4.6 adds one"))
    (and new (string ". `" name "` turns " (if (eq? (car forms) program) "it" (car forms))
                     " into " new)))
  (or (any (lambda (rewriter) (apply* sentence rewriter)) rewriters) ""))

;; A name that the student's own code lacks is best told by the usual report, with its place.
(define (is-the-programs-error? problem)
  (and (error? problem) (not (string-contains? (exn-message problem) "is not defined"))))

;; Exercise 4.1 lets an evaluator take the operands in either order.
(define-once goes-from-the-left?
  (not (equal? (attempt (lambda () (second (outcome-of '(+ (show 1) (show 2)))))) '(2 1))))

;; Ends the case as wrong, unless the program has the value and the effects of the other.
(define (runs-like? program other)
  "running {program}"
  (prepare-the-evaluator)
  (let* ((became (what-it-becomes program))
         (wanted (meaning other))
         (showing (if (mentions? program 'show) ", where (show x) displays x and gives it" ""))
         (report (lambda (happened should value)
                   (complain "running " program " " happened ", but should " should " " value
                             showing became)))
         (explain (lambda (problem)
                    (when (and (is-the-programs-error? problem) (not (string-null? became)))
                      (report (string "failed with \"" (exn-message problem) "\"")
                              "give"
                              (first wanted)))))
         (got (with-exception-handler explain (lambda () (outcome-of program)))))
    (cond ((not (alike? (first got) (first wanted)))
           (report (string "gave " (printable (first got))) "give" (first wanted)))
          ((not ((if (goes-from-the-left?) alike? in-any-order) (second got) (second wanted)))
           (report (string "displayed " (printable (second got))) "display" (second wanted)))
          (else #t))))

(define (runs-rightly? program)
  "running {program}"
  (runs-like? program program))

;;; Generators

(define (a-sum names)
  (define (term) (apply* one-of (append names (list (between 1 9)))))
  (if (= (pick 2) 0) (term) (list (one-of '+ '-) (term) (term))))

(define (some-bindings names others)
  (map (lambda (name) `(,name (show ,(a-sum others)))) names))

(define (a-body names) (append (list-of 0 2 `(show ,(a-sum names))) `((list . ,names))))

;; The form, where x, y and z already have values, and are looked at afterwards.
(define (among-variables form) `((lambda (x y z) (list ,form x y z)) 10 20 30))

(define (a-let keyword names)
  (among-variables `(,keyword ,(some-bindings names '(x y z)) . ,(a-body '(x y z)))))
