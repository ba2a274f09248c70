;;; What the worked answers of chapter 4 state, beyond what they show themselves.

;;; 4.14
(value-or-error (interpret '(map (lambda (x) (* x x)) '(1 2 3)))) ; => error
(value-or-error (interpret '(map abs '(1 2 3)))) ; => error

;;; 4.17
(value-or-error (interpret '((lambda (a) ((lambda () (define b a) (define a 1) b))) 5))) ; => error

;;; 4.18
(value-or-error (solve-the-new-way (lambda (y) y) 1 1)) ; => error

;;; 4.23
(calls-of execute-sequence ((alyssas-analyze-sequence '(1)) '())) ; => 1
(calls-of execute-sequence ((alyssas-analyze-sequence '(1 2)) '())) ; => 2

;;; 4.24
(calls-of analyze (interpret fibonacci)) ; => 26

;;; 4.28
(define (eval-application exp env) (apply (eval (operator exp) env) (operands exp) env))
(value-or-error (interpret example)) ; => error

;;; 4.29
(responses (list slow 'count)) ; => (1 1)
(fluid-let ((force-it force-each-time)) (responses (list slow 'count))) ; => (1 16)

;;; 4.37
(define (a-pair n) (an-integer-between (an-integer-between 1 n) n))
(define (pairs-up-to n) (length (all-values-of (a-pair n))))
(define (triples-up-to n) (length (all-values-of (an-integer-between (a-pair n) n))))
(list (triples-up-to 20) (pairs-up-to 20)) ; => (1540 210)
(list (degree triples-up-to 20) (degree pairs-up-to 20)) ; => (3 2)
(round (/ (expt 60 3) (triples-up-to 60))) ; => 6
(equal? (all-values-of (bens-triple-between 1 20))
        (all-values-of (a-pythagorean-triple-between 1 20))) ; => #t

;;; 4.38
(length (all-values-of (multiple-dwelling))) ; => 5

;;; 4.39
(define (distinct? floors) (= (length (delete-duplicates floors)) 5))
(calls-of distinct? (all-values-of (multiple-dwelling))) ; => 3125
(calls-of distinct? (all-values-of (reordered-dwelling))) ; => 120

;;; 4.40
(define assignments (all-values-of (map (lambda (person) (an-integer-between 1 5)) (iota 5))))
(list (length assignments) (length (filter distinct? assignments))) ; => (3125 120)

;;; 4.43
(all-values-of (lornas-father-without-moore)) ; => (downing parker)

;;; 4.44
(length (all-values-of (queens 8))) ; => 92

;;; 4.45
(define (brackets tree)
  (cond ((symbol? (cadr tree)) (cdr tree))
        ((eq? (car tree) 'noun-phrase) (list (append-map brackets (cdr tree))))
        (else (append-map brackets (cdr tree)))))
(define (after-lectures-to n) (list-tail (brackets (list-ref parses n)) 4))
(after-lectures-to 0) ; => (the student in the class with the cat)
(after-lectures-to 1) ; => (the student in (the class with the cat))
(after-lectures-to 2) ; => ((the student in the class) with the cat)
(after-lectures-to 3) ; => (((the student in the class) with the cat))
(after-lectures-to 4) ; => ((the student in (the class with the cat)))

;;; 4.47
(value-or-never execute-application (possible-values '(parse '(the cat eats)))) ; => never
(value-or-never execute-application (interpret '(parse '(the cat the)))) ; => never
(interpret '(define (parse-verb-phrase)
              (amb (list 'verb-phrase (parse-verb-phrase) (parse-prepositional-phrase))
                   (parse-word verbs))))
(value-or-never execute-application (interpret '(parse '(the cat eats)))) ; => never

;;; 4.57
(map cdadr savings) ; => (((Fect Cy D) (Hacker Alyssa P)) ((Aull DeWitt) (Warbucks Oliver)))

;;; 4.62
(initialize-data-base '((rule (last-pair (?first . ?rest) ?end) (last-pair ?rest ?end))
                        (rule (last-pair (?only) (?only)))))
(never-answers? (query-stream '(last-pair ?x (3)))) ; => #t

;;; 4.64
(never-answers? (stream-cdr answers)) ; => #t

;;; 4.67
(add-rules! '((rule (outranked-by ?low ?high)
                    (or (supervisor ?low ?high)
                        (and (outranked-by ?next ?high) (supervisor ?low ?next))))))
(length (query-results '(outranked-by (Bitdiddle Ben) ?who))) ; => 1

;;; 4.68
(never-answers? (stream-cdr backwards)) ; => #t

;;; 4.71
(define (louis-disjoin disjuncts frames)
  (if (null? disjuncts)
      the-empty-stream
      (let ((others (louis-disjoin (cdr disjuncts) frames)))
        (interleave-delayed (qeval (car disjuncts) frames) (delay others)))))
(add-rules! '((rule (outranked-by ?low ?high)
                    (or (supervisor ?low ?high)
                        (and (outranked-by ?next ?high) (supervisor ?low ?next))))))
(set! disjoin louis-disjoin)
(never-answers? (query-stream '(outranked-by (Bitdiddle Ben) ?who))) ; => #t
(set! simple-query louis-simple-query)
(never-answers? (query-stream '(married Mickey ?who))) ; => #t

;;; 4.73
(value-or-never flatten-at-once (flatten-at-once (singletons-from 0))) ; => never

;;; 4.74
(define query '(and (job ?who ?job) (supervisor ?who ?boss)))
(define before (query-results query))
(define (find-assertions pattern frame)
  (simple-stream-flatmap (lambda (assertion) (check-an-assertion assertion pattern frame))
                         (fetch-assertions pattern frame)))
(equal? (query-results query) before) ; => #t

;;; 4.76
(never-answers? (query-results '(outranked-by (Bitdiddle Ben) ?who))) ; => #t

;;; 4.78
(length (all-values-of (an-answer '(lives-near ?one ?other)))) ; => 8
