;;; Reading the answer's text. It is for a file that does not bind the stub's names, and for the few
;;; exercises that ask for a way of writing.

;; Every list in the tree that passes the test, outermost first, but none inside such a list.
(define (parts-that wanted? tree)
  (define (in-each items)
    (if (pair? items)
        (append (parts-that wanted? (car items)) (in-each (cdr items)))
        '()))
  (if (and (pair? tree) (list? tree) (wanted? tree))
      (list tree)
      (in-each tree)))

(define (atoms-in tree)
  (let gather ((tree tree) (found '()))
    (cond ((pair? tree) (gather (car tree) (gather (cdr tree) found)))
          ((null? tree) found)
          (else (cons tree found)))))

(define (mentions? tree atom) (memv atom (atoms-in tree)))
(define (starts-with? form word) (and (pair? form) (eq? (car form) word)))

;; Whether a symbol has one of these strings in it.
(define (is-named? name . pieces)
  (and (symbol? name)
       (let ((spelling (string-downcase (symbol->string name))))
         (any (lambda (piece) (string-contains? spelling piece)) pieces))))

(define (is-theirs? name) (memq name (defined)))
(define (their-names . pieces) (filter (lambda (name) (apply* is-named? name pieces)) (defined)))

;; Whether the file builds on the project's version of a section, or on a copy that `init` made.
(define (loads-a-section?)
  (define (is-a-section? form)
    (or (starts-with? form 'load-section)
        (and (starts-with? form 'load) (string-contains? (string (cdr form)) "section-"))))
  (any is-a-section? (written)))

;; The student's own apply may be an evaluator's.
(define apply* (access apply system-global-environment))

;; One who writes for a Scheme that has no `error` may define one that only prints.
(define (allow-for-own-error)
  (when (is-theirs? 'error)
    (doubt "the file has an `error` of its own" "use the predefined one")))

;;; Definitions, as text

(define (a-definition? form)
  (and (starts-with? form 'define)
       (pair? (cdr form))
       (pair? (cddr form))
       (not (null? (cadr form)))))

(define (name-defined form) (if (pair? (cadr form)) (caadr form) (cadr form)))

(define (parameters-defined form)
  (cond ((pair? (cadr form)) (cdadr form))
        ((starts-with? (caddr form) 'lambda) (cadr (caddr form)))
        (else #f)))

;; Those in a quotation are for an evaluator of the student's, and count as well.
(define (definitions-in tree)
  (define (with-quoted form)
    (cons form (if (pair? (cadr form)) '() (definitions-in (cddr form)))))
  (append-map with-quoted (parts-that a-definition? tree)))

(define (definition-of name definitions)
  (find (lambda (form) (eq? (name-defined form) name)) (reverse definitions)))

;; The definitions that a form leads to, each after those that it needs.
(define (needed-by form definitions)
  (define found '())
  (define seen '())
  (define (visit name)
    (unless (memq name seen)
      (set! seen (cons name seen))
      (let ((definition (definition-of name definitions)))
        (when definition
          (visit-names-in (cddr definition))
          (set! found (cons definition found))))))
  (define (visit-names-in form) (for-each visit (filter symbol? (atoms-in form))))
  (visit-names-in form)
  (reverse found))

;; Defines a procedure that gives the value, which is worked out when it is first asked for.
(define-syntax-rule (define-once name expression)
  (define name
    (let ((known '()))
      (lambda ()
        (when (null? known) (set! known (list expression)))
        (car known)))))

;; The first of the candidates that gets furthest through the trials, or #f if there are none.
(define (best-of candidates passes? trials)
  (define (score candidate)
    (define (is-failed? trial) (not (attempt (lambda () (passes? candidate trial)))))
    (or (list-index is-failed? trials) (length trials)))
  (define scores (map score candidates))
  (and (pair? candidates) (list-ref candidates (index-of scores (apply* max scores)))))
