;;; What lets a student see the query system, and the table of operations, at work.

;; Warns of each relation that a query needs and that none of the assertions and rules is about.
(define (check-relations query items)
  (define (head item) (if (eq? (car item) 'rule) (cadr item) item))
  (define (words pattern)
    (cond ((not (pair? pattern)) '())
          ((symbol? (car pattern)) (cons (car pattern) (words (cdr pattern))))
          (else (words (cdr pattern)))))
  (define (patterns query)
    (cond ((not (list? query)) (list query))
          ((or (null? query) (memq (car query) '(lisp-value always-true))) '())
          ((or (memq (car query) '(and or not)) (get (car query) 'qeval))
           (append-map patterns (cdr query)))
          (else (list query))))
  (define known (append-map (lambda (item) (words (head item))) items))
  (define seen '())
  (define (check pattern)
    (define name
      (and (pair? pattern) (symbol? (car pattern)) (not (eq? (car pattern) '?)) (car pattern)))
    (when (and name (not (memq name seen)))
      (set! seen (cons name seen))
      (unless (or (memq name known) (any (lambda (item) (may-unify? (head item) pattern)) items))
        (%warn (string "no assertion or rule is about `" name "`"
                       (cond ((%nearest name known)
                              =>
                              (lambda (near) (string "; did you mean `" near "`?")))
                             (else "")))))
      (for-each (lambda (item)
                  (when (and (eq? (car item) 'rule) (eq? (caadr item) name))
                    (for-each check (append-map patterns (cddr item)))))
                items)))
  ;; A conclusion may start with a variable, as (?x next-to ?y in ?list) does.
  (define (may-unify? conclusion pattern)
    (and (pair? conclusion)
         (%query-variable? (car conclusion))
         (every (lambda (word) (memq word (words pattern))) (words (%as-typed conclusion #f)))))
  (set! %lines-traced 0)
  (%forget-rule-uses!)
  (for-each check (patterns query)))

(define (%query-variable? x) (and (pair? x) (eq? (car x) '?)))

;; A pattern as it is written, with the values that a frame has for its variables. With no frame,
;; they are ().
(define (%as-typed exp frame)
  (cond ((%query-variable? exp)
         (cond ((not frame) '())
               ((assoc exp frame) => (lambda (binding) (%as-typed (cdr binding) frame)))
               (else (%variable-name exp))))
        ((pair? exp) (cons (%as-typed (car exp) frame) (%as-typed (cdr exp) frame)))
        (else exp)))

(define (%variable-name variable)
  (string->symbol (string "?" (string-join (map string (reverse (cdr variable))) "-"))))

(define (%variables-in exp)
  (cond ((%query-variable? exp) (list exp))
        ((pair? exp)
         (delete-duplicates (append (%variables-in (car exp)) (%variables-in (cdr exp)))))
        (else '())))

;;; Tracing

;; The procedures that the trace stands in for, or #f.
(define %untraced #f)

(define (%pattern-depth pattern)
  (let ((use (%use-of-rule pattern))) (if use (car use) 0)))

;; Shows each clause that the query system of section 4.4 tries, set in by the depth of its rule,
;; and each frame that it finds.
(define (trace-queries)
  (define (say pattern thunk)
    (%trace-line (lambda ()
                   (string (make-string (* 2 (min 20 (%pattern-depth pattern))) #\space)
                           (%cut (thunk) 200)))))
  (define (news pattern before after)
    (define (described variable)
      (string (%variable-name variable) " = " (%as-typed variable after)))
    (define open
      (filter (lambda (it) (not (equal? (%as-typed it before) (%as-typed it after))))
              (%variables-in pattern)))
    (if (null? open) "yes" (string-join (map described open) ", ")))
  (define ((reporting source) pattern frame)
    (lambda (found)
      (say pattern (lambda () (string "  " (source pattern) " gives " (news pattern frame found))))
      found))
  (untrace-queries)
  (let ((find-assertions (eval 'find-assertions))
        (apply-a-rule (eval 'apply-a-rule))
        (each (eval 'stream-map)))
    (set! %untraced (list find-assertions apply-a-rule))
    (%set-query-procedures!
     (lambda (pattern frame)
       (say pattern (lambda () (string (%as-typed pattern frame))))
       (each ((reporting (const "an assertion")) pattern frame) (find-assertions pattern frame)))
     (lambda (rule pattern frame)
       (each ((reporting (lambda (pattern) (string "a rule for " (%as-typed pattern frame))))
              pattern
              frame)
             (apply-a-rule rule pattern frame))))))

;; Stops showing them.
(define (untrace-queries)
  (when %untraced (apply %set-query-procedures! %untraced))
  (set! %untraced #f))

(define (%set-query-procedures! finding applying)
  ((eval '(lambda (one other) (set! find-assertions one) (set! apply-a-rule other)))
   finding
   applying))

;;; The table of put and get

(define (%table-keys)
  (sort (hash-keys %operations) (lambda (a b) (string<? (string a) (string b)))))

;; Prints the table of put and get, with a row for each operation and a column for each type.
(define (show-table)
  (define keys (%table-keys))
  (define operations (delete-duplicates (map car keys)))
  (define margin
    (+ 2 (apply max 0 (map (lambda (it) (string-length (%cut (string it) 30))) operations))))
  (define (heading type) (%cut (string type) 40))
  (define (width type) (+ 2 (string-length (heading type))))
  (define (row title cell types)
    (define cells
      (map (lambda (type) (%padded (cell type) (width type))) (take types (- (length types) 1))))
    (%trace-line (lambda ()
                   (string (%padded title margin) (string-join cells "") (cell (last types))))))
  (define (show-part types)
    (row "" heading types)
    (for-each (lambda (operation)
                (define (has? type) (get operation type))
                (when (any has? types)
                  (row (%cut (string operation) 30)
                       (lambda (type) (if (has? type) "*" "-"))
                       types)))
              operations))
  (set! %lines-traced 0)
  (when (null? keys) (%trace-line (const "Nothing has been put in the table.")))
  ;; Types that would not fit on the line go in a part of their own.
  (let next
      ((left (sort (delete-duplicates (map cdr keys))
                   (lambda (a b) (string<? (string a) (string b)))))
       (part '())
       (room (- 80 margin)))
    (cond ((and (pair? left) (or (null? part) (<= (width (car left)) room)))
           (next (cdr left) (cons (car left) part) (- room (width (car left)))))
          ((pair? part) (show-part (reverse part))
           (when (pair? left) (%trace-line (const "")))
           (next left '() (- 80 margin))))))

;; What the table has for an operation that is among some words, or else which operations it has.
(define (%keys-in-words words)
  (define keys (%table-keys))
  (define operation (find (lambda (word) (assq word keys)) words))
  (define (listed items) (%cut (string-join (map string (delete-duplicates items)) ", ") 300))
  (cond (operation (string "the table has `" operation "` only for "
                           (listed (map cdr (filter (lambda (key) (eq? (car key) operation)) keys)))
                           ". (show-table) prints all of it"))
        ((pair? keys) (string "the table has only the operations " (listed (map car keys))))
        (else #f)))
