;;; Section 4.4: the query system, with the data base of Microshaft. (query-driver-loop) starts it,
;;; and (query-results '(job ?who ?what)) gives the answers as a list. (trace-queries) shows it at
;;; work.
;;;
;;; check-relations and note-rule! are predefined. They change no value. They warn of a misspelt
;;; relation, and stop a rule that uses itself without end.

;;; The evaluator. It takes a query and a stream of frames, and gives a stream of extended frames.

(define (qeval query frames)
  (define handler (get (type query) 'qeval))
  (if handler (handler (contents query) frames) (simple-query query frames)))

(define (simple-query pattern frames)
  (define (extensions frame)
    (stream-append-delayed (find-assertions pattern frame) (delay (apply-rules pattern frame))))
  (stream-flatmap extensions frames))

(define (conjoin conjuncts frames)
  (if (empty-conjunction? conjuncts)
      frames
      (let ((passing (qeval (first-conjunct conjuncts) frames)))
        (conjoin (rest-conjuncts conjuncts) passing))))

(define (disjoin disjuncts frames)
  (if (empty-disjunction? disjuncts)
      the-empty-stream
      (let ((others (delay (disjoin (rest-disjuncts disjuncts) frames))))
        (interleave-delayed (qeval (first-disjunct disjuncts) frames) others))))

(define (negate operands frames)
  (define (fails-in? frame)
    (stream-null? (qeval (negated-query operands) (singleton-stream frame))))
  (stream-filter fails-in? frames))

(define (lisp-value call frames)
  (define (unbound variable frame)
    (error "lisp-value needs a value for" (contract-question-mark variable)))
  (stream-filter (lambda (frame) (execute (instantiate call frame unbound))) frames))

;; Your own eval and apply may be an evaluator's.
(define (execute call) (predefined-apply (predefined-eval (predicate call)) (args call)))

(define (always-true operands frames) frames)

;; Each name is looked up when it is used, so that you can define it again.
(define (install-unless-there! keyword name)
  (if (not (get keyword 'qeval))
      (put keyword 'qeval (late-bound name))))

(install-unless-there! 'and 'conjoin)
(install-unless-there! 'or 'disjoin)
(install-unless-there! 'not 'negate)
(install-unless-there! 'lisp-value 'lisp-value)
(install-unless-there! 'always-true 'always-true)

;;; Assertions, by matching. A match gives a frame, or the symbol failed.

(define (find-assertions pattern frame)
  (stream-flatmap (lambda (assertion) (check-an-assertion assertion pattern frame))
                  (fetch-assertions pattern frame)))

(define (check-an-assertion assertion pattern frame)
  (let ((matched (pattern-match pattern assertion frame)))
    (if (eq? matched 'failed) the-empty-stream (singleton-stream matched))))

(define (pattern-match pattern datum frame)
  (cond ((eq? frame 'failed) frame)
        ((var? pattern) (extend-if-consistent pattern datum frame))
        ((and (pair? pattern) (pair? datum))
         (let ((after-first (pattern-match (car pattern) (car datum) frame)))
           (pattern-match (cdr pattern) (cdr datum) after-first)))
        (else (if (equal? pattern datum) frame 'failed))))

(define (extend-if-consistent variable datum frame)
  (define binding (binding-in-frame variable frame))
  (if binding (pattern-match (binding-value binding) datum frame) (extend variable datum frame)))

;;; Rules, by unification

(define (apply-rules pattern frame)
  (stream-flatmap (lambda (rule) (apply-a-rule rule pattern frame)) (fetch-rules pattern frame)))

(define (apply-a-rule rule pattern frame)
  (define fresh (rename-variables-in rule))
  (define unified (unify-match pattern (conclusion fresh) frame))
  (cond ((eq? unified 'failed) the-empty-stream)
        (else (note-rule! pattern frame fresh)
              (qeval (rule-body fresh) (singleton-stream unified)))))

(define (rename-variables-in rule)
  (define id (new-rule-application-id))
  (map-over-variables (lambda (variable) (make-new-variable variable id)) rule))

(define (unify-match a b frame)
  (cond ((or (eq? frame 'failed) (equal? a b)) frame)
        ((var? a) (extend-if-possible a b frame))
        ((var? b) (extend-if-possible b a frame))
        ((and (pair? a) (pair? b))
         (unify-match (cdr a) (cdr b) (unify-match (car a) (car b) frame)))
        (else 'failed)))

(define (extend-if-possible variable value frame)
  (define binding (binding-in-frame variable frame))
  (define values-binding (and (var? value) (binding-in-frame value frame)))
  (cond (binding (unify-match (binding-value binding) value frame))
        (values-binding (unify-match (binding-value values-binding) variable frame))
        ((depends-on? value variable frame) 'failed)
        (else (extend variable value frame))))

(define (depends-on? exp variable frame)
  (cond ((var? exp)
         (or (equal? exp variable)
             (let ((binding (binding-in-frame exp frame)))
               (and binding (depends-on? (binding-value binding) variable frame)))))
        (else (and (pair? exp)
                   (or (depends-on? (car exp) variable frame)
                       (depends-on? (cdr exp) variable frame))))))

;;; The data base. What starts with a symbol or a variable is also filed under that.

(define THE-ASSERTIONS the-empty-stream)
(define THE-RULES the-empty-stream)

;; Each record is ((key . kind) . stream).
(define the-index '())

(define (get-all-assertions) THE-ASSERTIONS)
(define (get-all-rules) THE-RULES)
(define (get-stream key kind)
  (define record (assoc (cons key kind) the-index))
  (if record (cdr record) the-empty-stream))
(define (get-indexed-assertions pattern) (get-stream (index-key-of pattern) 'assertion-stream))
(define (get-indexed-rules pattern)
  (stream-append (get-stream (index-key-of pattern) 'rule-stream) (get-stream '? 'rule-stream)))

(define (fetch-assertions pattern frame)
  (in-force (if (use-index? pattern) (get-indexed-assertions pattern) (get-all-assertions))))
(define (fetch-rules pattern frame)
  (in-force (if (use-index? pattern) (get-indexed-rules pattern) (get-all-rules))))

(define (use-index? pattern) (constant-symbol? (car pattern)))
(define (indexable? pattern) (or (use-index? pattern) (var? (car pattern))))
(define (index-key-of pattern) (if (var? (car pattern)) '? (car pattern)))

;; As an argument, the old stream is evaluated at once.
(define (in-front-of stream item) (cons-stream item stream))

(define (store-in-index! item pattern kind)
  (if (indexable? pattern)
      (let ((record (assoc (cons (index-key-of pattern) kind) the-index)))
        (if record
            (set-cdr! record (in-front-of (cdr record) item))
            (set! the-index
                  (cons (cons (cons (index-key-of pattern) kind) (singleton-stream item))
                        the-index))))))
(define (store-assertion-in-index assertion)
  (store-in-index! assertion assertion 'assertion-stream))
(define (store-rule-in-index rule) (store-in-index! rule (conclusion rule) 'rule-stream))

;; What is there from the start gives way to what you add: a rule to any rule of yours for the same
;; relation, and an assertion to the same assertion.
(define preloaded '())
(define withdrawn '())
(define (in-force items)
  (if (null? withdrawn) items (stream-filter (lambda (item) (not (memq item withdrawn))) items)))
(define (withdraw-if! replaced?)
  (set! withdrawn (append (filter replaced? preloaded) withdrawn)))

(define (add-assertion! assertion)
  (withdraw-if! (lambda (item) (equal? item assertion)))
  (set! THE-ASSERTIONS (in-front-of THE-ASSERTIONS assertion))
  (store-assertion-in-index assertion)
  'ok)
(define (add-rule! rule)
  (withdraw-if! (lambda (item)
                  (and (rule? item) (eq? (car (conclusion item)) (car (conclusion rule))))))
  (set! THE-RULES (in-front-of THE-RULES rule))
  (store-rule-in-index rule)
  'ok)
(define (add-rule-or-assertion! item) ((if (rule? item) add-rule! add-assertion!) item))

;; Adds rules, or assertions, that are written as you would type them to the driver loop.
(define (add-rules! items)
  (for-each (lambda (item) (add-rule-or-assertion! (query-syntax-process item))) (reverse items)))

;; Empties the data base, and puts these in. They are then found in this order.
(define (initialize-data-base items)
  (set! THE-ASSERTIONS the-empty-stream)
  (set! THE-RULES the-empty-stream)
  (set! the-index '())
  (set! preloaded '())
  (set! withdrawn '())
  (add-rules! items))

;;; Streams

(define (singleton-stream item) (in-front-of the-empty-stream item))

(define (stream-append-delayed stream delayed)
  (if (stream-null? stream)
      (force delayed)
      (cons-stream (stream-car stream) (stream-append-delayed (stream-cdr stream) delayed))))

(define (interleave-delayed stream delayed)
  (if (stream-null? stream)
      (force delayed)
      (cons-stream (stream-car stream)
                   (interleave-delayed (force delayed) (delay (stream-cdr stream))))))

(define (flatten-stream streams)
  (if (stream-null? streams)
      streams
      (interleave-delayed (stream-car streams) (delay (flatten-stream (stream-cdr streams))))))

(define (stream-flatmap procedure stream) (flatten-stream (stream-map procedure stream)))

;;; Syntax. Inside the system ?x is (? x), and in the seventh use of a rule it is (? 7 x).

(define (type exp) (if (pair? exp) (car exp) (error "a query must be a list:" exp)))
(define (contents exp) (cdr exp))
(define (assertion-to-be-added? exp) (tagged-list? exp 'assert!))
(define (add-assertion-body exp) (cadr exp))
(define (empty-conjunction? exps) (null? exps))
(define (first-conjunct exps) (car exps))
(define (rest-conjuncts exps) (cdr exps))
(define (empty-disjunction? exps) (null? exps))
(define (first-disjunct exps) (car exps))
(define (rest-disjuncts exps) (cdr exps))
(define (negated-query exps) (car exps))
(define (predicate call) (car call))
(define (args call) (cdr call))

;; (rule conclusion body), where the body may be left out
(define (rule? item) (tagged-list? item 'rule))
(define (conclusion rule) (cadr rule))
(define (rule-body rule) (if (pair? (cddr rule)) (caddr rule) '(always-true)))

(define (var? exp) (tagged-list? exp '?))
(define (constant-symbol? exp) (symbol? exp))
(define rule-counter 0)
(define (new-rule-application-id)
  (set! rule-counter (+ rule-counter 1))
  rule-counter)
(define (make-new-variable variable id) (cons '? (cons id (cdr variable))))

(define (map-over-parts wanted? procedure exp)
  (define (walk part)
    (cond ((wanted? part) (procedure part))
          ((pair? part) (cons (walk (car part)) (walk (cdr part))))
          (else part)))
  (walk exp))
(define (map-over-symbols procedure exp) (map-over-parts symbol? procedure exp))
(define (map-over-variables procedure exp) (map-over-parts var? procedure exp))

(define (query-syntax-process exp) (map-over-symbols expand-question-mark exp))
(define (expand-question-mark symbol)
  (let ((letters (string->list (symbol->string symbol))))
    (if (tagged-list? letters #\?) (list '? (string->symbol (list->string (cdr letters)))) symbol)))
(define (contract-question-mark variable)
  (string->symbol (if (number? (cadr variable))
                      (string "?" (caddr variable) "-" (cadr variable))
                      (string "?" (cadr variable)))))

;;; Frames: lists of (variable . value)

(define (make-binding variable value) (cons variable value))
(define (binding-variable binding) (car binding))
(define (binding-value binding) (cdr binding))
(define (binding-in-frame variable frame) (assoc variable frame))
(define (extend variable value frame) (cons (make-binding variable value) frame))

;; exp with the values in the place of its variables. (if-unbound variable frame) stands for any
;; other.
(define (instantiate exp frame if-unbound)
  (define (value-of variable)
    (let ((binding (binding-in-frame variable frame)))
      (if binding
          (instantiate (binding-value binding) frame if-unbound)
          (if-unbound variable frame))))
  (map-over-variables value-of exp))

;;; Asking

(define (everything-stored)
  (stream->list (in-force (stream-append (get-all-assertions) (get-all-rules)))))

(define (query-stream input)
  (define query (query-syntax-process input))
  (define (as-typed variable frame) (contract-question-mark variable))
  (check-relations query (everything-stored))
  (stream-map (lambda (frame) (instantiate query frame as-typed))
              (qeval query (singleton-stream '()))))

(define (query-results input) (stream->list (query-stream input)))

(define input-prompt ";;; Query input:")
(define output-prompt ";;; Query results:")
(define (prompt-for-input text) (fresh-line) (newline) (display text) (newline))

(define (query-driver-loop)
  (define (say text) (display text) (newline))
  (after-an-error query-driver-loop)
  (prompt-for-input input-prompt)
  (let ((input (read)))
    (cond ((assertion-to-be-added? input)
           (add-rule-or-assertion! (query-syntax-process (add-assertion-body input)))
           (say "Assertion added to data base."))
          (else (say output-prompt)
                (stream-for-each say (query-stream input)))))
  (query-driver-loop))

;;; Microshaft. The facts are those of the book.

(define rules-of-the-text
  '((rule (same ?it ?it))
    (rule (lives-near ?one ?other)
          (and (address ?one (?town . ?here))
               (address ?other (?town . ?there))
               (not (same ?one ?other))))
    (rule (wheel ?top) (and (supervisor ?middle ?top) (supervisor ?bottom ?middle)))
    (rule (outranked-by ?low ?high)
          (or (supervisor ?low ?high) (and (supervisor ?low ?next) (outranked-by ?next ?high))))
    (rule (append-to-form () ?back ?back))
    (rule (append-to-form (?first . ?front) ?back (?first . ?whole))
          (append-to-form ?front ?back ?whole))))

(define microshaft-data-base
  (let ((facts (lambda (who job salary address . boss)
                 (append (list (list 'address who address)
                               (list 'job who job)
                               (list 'salary who salary))
                         (map (lambda (boss) (list 'supervisor who boss)) boss))))
        (ben '(Bitdiddle Ben))
        (oliver '(Warbucks Oliver)))
    (append (facts ben '(computer wizard) 60000 '(Slumerville (Ridge Road) 10) oliver)
            (facts '(Hacker Alyssa P) '(computer programmer) 40000 '(Cambridge (Mass Ave) 78) ben)
            (facts '(Fect Cy D) '(computer programmer) 35000 '(Cambridge (Ames Street) 3) ben)
            (facts '(Tweakit Lem E) '(computer technician) 25000 '(Boston (Bay State Road) 22) ben)
            (facts '(Reasoner Louis) '(computer programmer trainee) 30000
                   '(Slumerville (Pine Tree Road) 80)
                   '(Hacker Alyssa P))
            (facts oliver '(administration big wheel) 150000 '(Swellesley (Top Heap Road)))
            (facts '(Scrooge Eben)
                   '(accounting chief accountant)
                   75000
                   '(Weston (Shady Lane) 10)
                   oliver)
            (facts '(Cratchet Robert) '(accounting scrivener) 18000 '(Allston (N Harvard Street) 16)
                   '(Scrooge Eben))
            (facts '(Aull DeWitt)
                   '(administration secretary)
                   25000
                   '(Slumerville (Onion Square) 5)
                   oliver)
            '((can-do-job (computer wizard) (computer programmer))
              (can-do-job (computer wizard) (computer technician))
              (can-do-job (computer programmer) (computer programmer trainee))
              (can-do-job (administration secretary) (administration big wheel)))
            rules-of-the-text)))

(if (stream-null? THE-ASSERTIONS)
    (begin (initialize-data-base microshaft-data-base)
           (set! preloaded (everything-stored))))
