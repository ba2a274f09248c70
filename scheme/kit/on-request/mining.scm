;;; Finding an answer in the text, wherever it stands: at top level, quoted, or in a student's own tests.

;; Every list in the tree that passes the test, outermost first, and none that is inside such a list.
(define (parts-that wanted? tree)
  (cond ((not (pair? tree)) '())
        ((and (list? tree) (wanted? tree)) (list tree))
        (else (let each ((left tree))
                (if (pair? left) (append (parts-that wanted? (car left)) (each (cdr left))) '())))))

(define (atoms-in tree)
  (let gather ((tree tree) (found '()))
    (cond ((pair? tree) (gather (car tree) (gather (cdr tree) found)))
          ((null? tree) found)
          (else (cons tree found)))))

(define (mentions? tree atom) (memv atom (atoms-in tree)))
(define (starts-with? form word) (and (pair? form) (eq? (car form) word)))

(define (is-named? name . pieces)
  (and (symbol? name)
       (let ((spelling (string-downcase (symbol->string name))))
         (any (lambda (piece) (string-contains? spelling piece)) pieces))))

(define (their-names . pieces) (filter (lambda (name) (apply* is-named? name pieces)) (defined)))

;; The student's own apply may be an evaluator's.
(define apply* (access apply system-global-environment))

;; One who writes for a Scheme that has no error may define one that only prints.
(define (let-errors-stop!)
  (when (memq 'error (defined)) (theirs `(set! error ',(access error system-global-environment)))))

;;; Definitions, as text

(define (a-definition? form)
  (and (starts-with? form 'define) (pair? (cdr form)) (pair? (cddr form)) (not (null? (cadr form)))))
(define (name-defined form) (if (pair? (cadr form)) (caadr form) (cadr form)))
(define (parameters-defined form)
  (cond ((pair? (cadr form)) (cdadr form))
        ((starts-with? (caddr form) 'lambda) (cadr (caddr form)))
        (else #f)))

;; Those in a quotation are for an evaluator of the student's, and count as well.
(define (definitions-in tree)
  (append-map (lambda (form) (cons form (if (pair? (cadr form)) '() (definitions-in (cddr form)))))
              (parts-that a-definition? tree)))

(define (definition-of name definitions)
  (find (lambda (form) (eq? (name-defined form) name)) (reverse definitions)))

;; The definitions that a form leads to, each after those that it needs.
(define (needed-by form definitions)
  (define found '())
  (define seen '())
  (let visit ((form form))
    (for-each (lambda (name)
                (unless (memq name seen)
                  (set! seen (cons name seen))
                  (let ((definition (definition-of name definitions)))
                    (when definition
                      (visit (cddr definition))
                      (set! found (cons definition found))))))
              (filter symbol? (atoms-in form))))
  (reverse found))

;;; Choosing among the things that may be the answer

;; The name of a procedure that gives the value, which is worked out when it is first asked for.
(define-syntax-rule (define-once name expression)
  (define name (let ((promise (delay expression))) (lambda () (force promise)))))

;; The first of the candidates that gets furthest through the trials, or #f if there are none.
(define (best-of candidates passes? trials)
  (define (score candidate)
    (or (list-index (lambda (trial) (not (attempt (lambda () (passes? candidate trial))))) trials)
        (length trials)))
  (let next ((left candidates) (best #f) (most -1))
    (cond ((or (null? left) (= most (length trials))) best)
          ((null? (cdr candidates)) (car candidates))
          (else (let ((points (score (car left))))
                  (if (> points most) (next (cdr left) (car left) points) (next (cdr left) best most)))))))
