;;; Rules and queries, tried on facts that are made up. It needs the kit "mining", and section 4.4
;;; for the cases' own use.

(define (a-variable? x) (and (symbol? x) (eqv? 0 (string-search-forward "?" (string x) 0))))
(define (relation-of pattern) (and (pair? pattern) (car pattern)))
(define (concluded rule) (relation-of (conclusion rule)))

(define relations-of-a-firm '(job supervisor salary address can-do-job meeting))

;; The check brings its own facts about these.
(define (is-made-up? item) (memq (relation-of item) `(son wife . ,relations-of-a-firm)))

;;; The student's rules

(define has-the-section (attempt (lambda () (theirs 'rules-of-the-text))))

;; What the file has put in its data base, as it would be typed.
(define (stored-items)
  (define (stored name) (or (attempt (lambda () (stream->list (theirs name)))) '()))
  (define of-the-text (if has-the-section (theirs 'preloaded) '()))
  (map (lambda (item) (map-over-variables contract-question-mark item))
       (filter-not (lambda (item) (or (memq item of-the-text) (is-made-up? item)))
                   (append (stored 'THE-ASSERTIONS) (stored 'THE-RULES)))))

(define (written-items)
  (define (a-rule? form) (and (rule? form) (<= 2 (length form) 3) (pair? (cadr form))))
  (define (an-assertion? form)
    (and (starts-with? form 'assert!) (= (length form) 2) (pair? (cadr form))))
  (define facts (filter-not rule? (map cadr (parts-that an-assertion? (written)))))
  (delete-duplicates (append (filter-not is-made-up? facts) (parts-that a-rule? (written)))))

(define-once their-items
  (let ((stored (stored-items)))
    (cond ((or (any rule? stored) (not (any rule? (written-items)))) stored)
          (else (remark "the rules were taken from the text. To have them in the data base, write "
                        "(load-section \"4.4\") and then (add-rules! '((rule ...) ...))")
                (written-items)))))

(define (their-rules) (filter rule? (their-items)))

(define (all-items)
  (define (is-replaced? rule) (memq (concluded rule) (map concluded (their-rules))))
  (append (their-items) (filter-not is-replaced? rules-of-the-text)))

;;; Asking

;; The predefined table may hold the handlers of a query system from elsewhere.
(define (get type purpose)
  (case type
    ((and) conjoin)
    ((or) disjoin)
    ((not) negate)
    ((lisp-value) lisp-value)
    ((always-true) always-true)
    (else #f)))

;; The first so many values of what is wanted, in the answers to a query. They come from the
;; student's own query system, if that is the section's.
(define (asking facts query wanted most)
  (define items (append facts (all-items)))
  (define (unbound variable frame) '?)
  (require-relations query)
  ((if has-the-section (theirs 'initialize-data-base) initialize-data-base) items)
  (let take ((frames ((if has-the-section (theirs 'qeval) qeval)
                      (query-syntax-process query)
                      (singleton-stream '())))
             (left most))
    (if (stream-null? frames)
        '()
        (cons (instantiate (query-syntax-process wanted) (stream-car frames) unbound)
              (if (= left 1) '() (take (stream-cdr frames) (- left 1)))))))

(define (relations-used query)
  (cond ((not (and (pair? query) (symbol? (car query)))) '())
        ((memq (car query) '(and or not)) (append-map relations-used (cdr query)))
        ((or (memq (car query) '(lisp-value always-true)) (a-variable? (car query))) '())
        (else (list (car query)))))

;; A misspelt relation matches nothing, which would otherwise look like a fault of logic.
(define (require-relations query)
  (define known
    (map (lambda (item) (if (rule? item) (concluded item) (relation-of item))) (all-items)))
  (define seen '())
  (define (visit relation)
    (unless (memq relation seen)
      (set! seen (cons relation seen))
      (unless (or (memq relation known) (is-made-up? (list relation)))
        (lacking "no assertion or rule is about `" relation "`"))
      (for-each (lambda (rule)
                  (when (eq? (concluded rule) relation)
                    (for-each visit (relations-used (rule-body rule)))))
                (their-rules))))
  (for-each visit (relations-used query)))

;; Makes queries about the stub's relation, or else about one with such a piece in its name. If the
;; file did not start from the stub, the two places may be in the order that `passes?` prefers.
(define (relation-like name piece passes?)
  (define relations (map concluded (their-rules)))
  (define found
    (or (find (lambda (relation) (eq? relation name)) relations)
        (find (lambda (relation) (is-named? relation piece)) (reverse relations))
        (lacking "the data base has no rule for `" name "`")))
  (define (forwards one other) (list found one other))
  (define (backwards one other) (list found other one))
  (define (doubt-it why) (doubt why "give the rule the conclusion that the stub has"))
  (unless (eq? found name)
    (doubt-it (string "`" found "` was taken for `" name "`")))
  (unless (every (lambda (rule) (or (not (eq? (concluded rule) found)) (has-two-places? rule)))
                 (their-rules))
    (doubt-it (string "`" found "` does not have the stub's two places")))
  (cond ((or (loads-a-section?) (attempt (lambda () (passes? forwards)))) forwards)
        ((attempt (lambda () (passes? backwards)))
         (doubt-it (string "the places of `" found "` were taken in the other order"))
         backwards)
        (else (when (has-versions? found) (doubt-it "the file may have two versions of the rule"))
              forwards)))

(define (has-two-places? rule) (and (list? (conclusion rule)) (= (length (conclusion rule)) 3)))

(define (has-versions? relation)
  (define (is-general? rule)
    (and (eq? (concluded rule) relation) (every symbol? (conclusion rule))))
  (> (count is-general? (filter has-two-places? (their-rules))) 1))

;;; Queries as answers

;; The answers to a query, with the values of one of its variables, are the wanted ones if each
;; person is found together with some facts. `wanted` has a (person fact ...) for each.
(define (finds? query facts wanted)
  (define (column variable) (asking facts query variable 99))
  (define answers (asking facts query query 99))
  (define variables (delete-duplicates (filter a-variable? (atoms-in query))))
  (define (shows? fact)
    (any (lambda (answer) (pair? (parts-that (lambda (part) (equal? part fact)) answer))) answers))
  (and (any (lambda (variable) (as-a-set (column variable) (map car wanted))) variables)
       (every shows? (append-map cdr wanted))))

;; Ends the case as wrong, unless the query finds what is wanted.
(define (is-right-query? query facts wanted)
  (or (finds? query facts wanted)
      (complain "among the facts " facts ", the query " query " finds "
                (let ((answers (asking facts query query 99)))
                  (if (null? answers) "nothing" answers))
                ", but should find "
                (if (null? wanted) "nothing" (delete-duplicates (append-map cdr wanted))))))

;; What `otherwise` offers: the file's queries, if it has as many of them as are asked for.
(define (queries-in-the-text a-query? count)
  (define (is-open? form) (and (a-query? form) (any a-variable? (atoms-in form))))
  (define found (delete-duplicates (parts-that is-open? (written))))
  (if (= (length found) count)
      (list (cons "the list of the queries in the text" found))
      '()))

;;; A made-up firm, as a list of facts. Each has one job, and may have a supervisor listed before.

(define jobs-of-a-firm
  '((computer wizard) (computer programmer trainee) (accounting scrivener)
    (accounting chief accountant)))

(define ben '(Bitdiddle Ben))

(define (a-firm . details)
  (define people (take `(,ben (Ann) (Bo) (Cy) (Di)) (between 2 5)))
  (define (if-wanted relation person value)
    (if (and value (memq relation details)) (list (list relation person value)) '()))
  (define (facts-on person at)
    (define boss (pick (+ at 1)))
    (append (list (list 'job person (apply* one-of jobs-of-a-firm)))
            (if-wanted 'supervisor person (and (< boss at) (list-ref people boss)))
            (if-wanted 'salary person (one-of 20 10 30))
            (if-wanted 'address person (one-of `(Slumerville (Elm Road) ,at)
                                               '(Slumerville (Top Road))
                                               `(Boston (Elm Road) ,at)))))
  (append-map facts-on people (iota (length people))))

;; The rest of each fact about a relation.
(define (rows relation facts)
  (map cdr (filter (lambda (fact) (eq? (car fact) relation)) facts)))

(define (fact-on relation person facts)
  (let ((row (assoc person (rows relation facts))))
    (and row (cadr row))))

(define (fact-about relation person facts) (list relation person (fact-on relation person facts)))

;; The people whose value for a relation passes a test.
(define (those relation wanted? facts)
  (map car (filter (lambda (row) (wanted? (cadr row))) (rows relation facts))))

;;; A made-up family: a line of fathers and sons, of whom the last may have a wife with sons.

(define (a-family)
  (define men (take '(Al Bo Cy Ed Gus Hal) (between 3 6)))
  (append (map (lambda (father son) `(son ,father ,son)) (except-last-pair men) (cdr men))
          (if (= (pick 2) 0) '() `((son ,(car men) Ike)))
          (if (= (pick 2) 0) '() `((wife ,(last men) Di) (son Di Jo) (son Di Ken)))))

;; Each (man descendant) that are so many generations apart.
(define (descents generations facts)
  (define (children parent)
    (map cadr (filter (lambda (row) (eq? (car row) parent)) (rows 'son facts))))
  (define (sons man) (append (children man) (children (fact-on 'wife man facts))))
  (define (below man left)
    (if (= left 0)
        (list man)
        (append-map (lambda (son) (below son (- left 1))) (sons man))))
  (flatmap (lambda (man) (map (lambda (heir) (list man heir)) (below man generations)))
           (delete 'Di (delete-duplicates (map car (rows 'son facts))))))
