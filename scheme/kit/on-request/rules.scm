;;; Rules and queries. They are taken from the text, and run by section 4.4 on facts that are made up.
;;; It needs that section, and the kit "mining".

(define (a-variable? x) (and (symbol? x) (string-prefix? "?" (symbol->string x))))
(define (string-prefix? start text) (eqv? 0 (string-search-forward start text 0)))
(define (a-word? x) (and (symbol? x) (not (a-variable? x))))

;; A fact that is asserted counts as a rule, unless it is of a kind that the check makes up.
(define-once their-rules
  (let ((a-fact? (lambda (form)
                   (and (starts-with? form 'assert!) (= (length form) 2) (relation-of (cadr form))
                        (not (memq (relation-of (cadr form)) `(rule son wife . ,relations-of-a-firm))))))
        (a-rule? (lambda (form) (and (rule? form) (<= 2 (length form) 3) (pair? (cadr form))))))
    (delete-duplicates
     (map word-first
          (append (map (lambda (form) (cons 'rule (cdr form))) (parts-that a-fact? (written)))
                  (parts-that a-rule? (written)))))))

;; (?a likes ?b) becomes (likes ?a ?b), which cannot be mistaken for another relation.
(define (word-first form)
  (cond ((not (and (pair? form) (list? form))) form)
        ((memq (car form) '(rule and or not unique)) (cons (car form) (map word-first (cdr form))))
        ((relation-of form) => (lambda (word) (if (eq? word (car form)) form (cons word (delete word form)))))
        (else form)))

;; The first plain word of a pattern names its relation.
(define (relation-of pattern) (and (list? pattern) (find a-word? pattern)))
(define (concluded rule) (relation-of (conclusion rule)))
(define (places-in pattern) (if (list? pattern) (count (lambda (part) (not (a-word? part))) pattern) 0))

(define (relations-used query)
  (cond ((not (pair? query)) '())
        ((memq (car query) '(and or not unique)) (append-map relations-used (cdr query)))
        ((or (memq (car query) '(lisp-value always-true)) (not (symbol? (car query)))) '())
        (else (if (relation-of query) (list (relation-of query)) '()))))

;; The pattern, with these in the places of what is not a word.
(define (filled pattern parts)
  (cond ((or (null? pattern) (null? parts)) pattern)
        ((a-word? (car pattern)) (cons (car pattern) (filled (cdr pattern) parts)))
        (else (cons (car parts) (filled (cdr pattern) (cdr parts))))))

;; The predefined table may hold the handlers of the student's own query system.
(define (get type purpose)
  (case type ((and) conjoin) ((or) disjoin) ((not) negate) ((lisp-value) lisp-value) ((always-true) always-true) (else #f)))

;; Rules can go round for ever, and should be told so before the case runs out of steps.
(define rules-applied 0)
(define apply-a-rule
  (let ((plain apply-a-rule))
    (lambda (rule pattern frame)
      (set! rules-applied (+ rules-applied 1))
      (when (or (> rules-applied 1500) (> (length frame) 250))
        (error "the rules go on being applied, and come to no end"))
      (plain rule pattern frame))))

;; The rules, with those of the others that are about something else.
(define (supplemented rules others)
  (append rules (filter (lambda (other) (not (memq (concluded other) (map concluded rules)))) others)))

;; The first so many values of what is wanted, in the answers to a query.
(define (asking rules facts query wanted most)
  (initialize-data-base (append facts (supplemented rules rules-of-the-text)))
  (set! rules-applied 0)
  (let take ((frames (qeval (query-syntax-process query) (singleton-stream '()))) (left most))
    (if (stream-null? frames)
        '()
        (cons (instantiate (query-syntax-process wanted) (stream-car frames) (lambda (variable frame) '?))
              (if (= left 1) '() (take (stream-cdr frames) (- left 1)))))))

;; Each way that the rules may be meant: all together, or where one has been written again, each version alone.
(define (versions-of rules)
  (define (same-head? a b)
    (and (eq? (concluded a) (concluded b)) (concluded a)
         (every symbol? (conclusion a)) (every symbol? (conclusion b))))
  (define (rivals rule) (filter (lambda (other) (and (not (eq? rule other)) (same-head? rule other))) rules))
  (cons rules
        (filter-map (lambda (rule) (and (pair? (rivals rule)) (filter-not (lambda (it) (memq it (rivals rule))) rules)))
                    (reverse rules))))

;; The conclusions that may be the answer's: those with such a name, or else those that no other rule uses.
(define (conclusions-like pieces . counts)
  (define rules (their-rules))
  (define (is-used? rule)
    (any (lambda (other) (and (not (eq? (concluded other) (concluded rule)))
                              (memq (concluded rule) (relations-used (rule-body other)))))
         rules))
  (define fitting
    (filter (lambda (rule) (and (concluded rule) (memv (places-in (conclusion rule)) counts)
                                (not (memq (concluded rule) (map concluded rules-of-the-text)))))
            rules))
  (define named (filter (lambda (rule) (apply* is-named? (concluded rule) pieces)) fitting))
  (delete-duplicates (map conclusion (if (pair? named) named (filter-not is-used? fitting)))
                     (lambda (a b) (equal? (filter a-word? a) (filter a-word? b)))))

;; A use of the rules is (rules conclusion order), where order puts the arguments in their places.
(define (uses-of conclusions . orders)
  (flatmap (lambda (rules)
             (flatmap (lambda (head) (map (lambda (order) (list rules head order)) orders)) conclusions))
           (versions-of (their-rules))))

(define (ask-of use facts arguments wanted most)
  (asking (first use) facts (filled (second use) ((third use) arguments)) wanted most))

;; Whether running the file has stored a rule about the same relation.
(define (is-in-their-data-base? rule)
  (define (about rule) (find a-word? (flatten (conclusion rule))))
  (attempt (lambda () (memq (about rule) (map about (map with-question-marks (stream->list (theirs 'THE-RULES))))))))
(define (with-question-marks exp) (map-over-variables contract-question-mark exp))

;; known are the relations that the facts are about.
(define (use-among uses known passes? trials what-is-lacking)
  (define best (or (best-of uses passes? trials) (lacking what-is-lacking)))
  (define all (append known (map concluded (append (first best) rules-of-the-text))))
  (define unknown
    (find (lambda (relation) (not (memq relation all)))
          (append-map (lambda (rule) (relations-used (rule-body rule))) (first best))))
  (cond ((not (in-the-stub? (or (relation-of (second best)) 'great)))
         (remark "the rule for " (second best) " was taken for the answer")
         (doubt "it is not clear which rule is the answer" "give it the conclusion that the stub has"))
        ((not (eq? (third best) values))
         (remark "the places of " (second best) " were taken in the other order")
         (doubt "it is not clear in which order the rule takes its parts" "give it the conclusion that the stub has")))
  (unless (every is-in-their-data-base? (filter (lambda (rule) (memq rule (their-rules))) (first best)))
    (remark "the rules were taken from the text. To have them in the data base, write "
            "(load-section \"4.4\") and then (add-rules! '((rule ...) ...))"))
  (when unknown
    (doubt (string "no rule in the file, and no fact, is about `" unknown "`") "put its rule in the file"))
  best)

;;; A made-up firm, as a list of facts. Each has one job, and perhaps a supervisor who was listed before.

(define relations-of-a-firm '(job supervisor salary address can-do-job meeting))
(define jobs-of-a-firm '((computer wizard) (computer programmer trainee) (accounting scrivener) (accounting chief)))

(define (a-firm . details)
  (define people (take '((Bitdiddle Ben) (Ann) (Bo) (Cy) (Di)) (between 2 5)))
  (define (facts-on person at)
    (define boss (pick (+ at 1)))
    `((job ,person ,(apply* one-of jobs-of-a-firm))
      ,@(if (and (memq 'supervisor details) (< boss at)) `((supervisor ,person ,(list-ref people boss))) '())
      ,@(if (memq 'salary details) `((salary ,person ,(one-of 20 10 30))) '())
      ,@(if (memq 'address details) `((address ,person (Boston (Elm Road) ,at))) '())))
  (append-map facts-on people (iota (length people))))

;; The rest of each fact about a relation.
(define (rows relation facts) (map cdr (filter (lambda (fact) (eq? (car fact) relation)) facts)))
(define (fact-on relation person facts)
  (let ((row (assoc person (rows relation facts)))) (and row (cadr row))))

;; A line of fathers and sons, of whom the last may have a wife with sons.
(define (a-family)
  (define men (take '(Al Bo Cy Ed Gus Hal) (between 3 6)))
  (append (map (lambda (father son) `(son ,father ,son)) (except-last-pair men) (cdr men))
          (if (= (pick 2) 0) '() `((son ,(car men) Ike)))
          (if (= (pick 2) 0) '() `((wife ,(last men) Di) (son Di Jo) (son Di Ken)))))

;; Each (man descendant) that are so many generations apart.
(define (descents generations facts)
  (define (children parent) (map cadr (filter (lambda (row) (eq? (car row) parent)) (rows 'son facts))))
  (define (sons man) (append (children man) (children (fact-on 'wife man facts))))
  (define (below man left) (if (= left 0) (list man) (append-map (lambda (son) (below son (- left 1))) (sons man))))
  (flatmap (lambda (man) (map (lambda (heir) (list man heir)) (below man generations)))
           (delete 'Di (delete-duplicates (map car (rows 'son facts))))))

(define family-of-the-trials
  '((son Al Bo) (son Bo Cy) (son Cy Ed) (son Ed Gus) (wife Gus Di) (son Di Jo)))
