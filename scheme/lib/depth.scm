;;; What stops an endless recursion in a program that one of chapters 4 and 5 is running. Each step
;;; of such a program takes many of Scheme's own, so each limit is a part of --max-depth.

(define %most-interpreted-calls (quotient (%max-depth) 20))
(define %most-stack-items (quotient (%max-depth) 20))
;; A query slows down with the square of its depth, since its frames grow.
(define %most-rule-uses (max 10 (quotient (%max-depth) 5000)))

(define (%with-commas n)
  (if (< n 1000)
      (string n)
      (string (%with-commas (quotient n 1000)) ","
              (substring (string (+ 1000 (remainder n 1000))) 1 4))))

(define (%stop-recursion notes . words)
  (%explaining (lambda () (cons #f (notes))) (lambda () (%too-deep (apply string words)))))

(define (%commonest items)
  (define (times item) (count (lambda (other) (eq? other item)) items))
  (reduce (lambda (item best) (if (> (times item) (times best)) item best)) #f items))

(define (%in-procedure names)
  (let ((name (%commonest (filter symbol? names))))
    (if name (string " in `" name "`") "")))

;;; Evaluators

(define (%check-interpreted-depth calls)
  (when (> (%entry-depth (car calls)) %most-interpreted-calls)
    (%stop-recursion (lambda () (%call-notes #f calls))
                     "the recursion"
                     (%in-procedure (map (lambda (it) (car (%entry-call it))) calls))
                     ", in the interpreted program, is more than "
                     (%with-commas %most-interpreted-calls) " calls deep")))

;;; Register machines

;; The calls that the evaluator of section 5.4, or compiled code, has in progress, innermost first.
;; Each is (depth-of-the-stack procedure . arguments).
(define %machine-calls '())
(define %machine-depth 0)

;; Ends the calls that began with this many items on the stack, or more.
(define (%end-machine-calls! depth)
  (when (and (pair? %machine-calls) (>= (caar %machine-calls) depth))
    (set! %machine-calls (cdr %machine-calls))
    (%end-machine-calls! depth)))

;; Notes that a machine's stack now has this many items, and stops the machine if that is too many.
(define (note-stack-depth! depth)
  (set! %machine-depth depth)
  ;; A call may take one item, the place to return to, and still be in progress.
  (%end-machine-calls! (+ depth 2))
  (when (> depth %most-stack-items) (%stop-machine)))

;; The instructions that extend the environment with argl are those that start a call.
(define (%note-calls-in! machine steps)
  (define (starts-a-call? text)
    (and (list? text) (member '(op extend-environment) text) (member '(reg argl) text)))
  (define ((noting proc argl) run)
    (lambda ()
      (%end-machine-calls! %machine-depth)
      (set! %machine-calls
            (cons (cons %machine-depth (cons (proc 'get) (argl 'get))) %machine-calls))
      (run)))
  (for-each (lambda (step)
              (when (starts-a-call? (second step))
                (%attempt (lambda ()
                            (%wrap-instruction! step (noting (%register machine 'proc)
                                                             (%register machine 'argl))))
                          #f)))
            steps))

;; A procedure's name is the variable that holds it, in the environment that it was made in.
(define (%name-of-interpreted procedure)
  (define (in-frame frame)
    (any (lambda (name value) (and (eq? value procedure) name)) (car frame) (cdr frame)))
  (%attempt (lambda () (any in-frame (last procedure))) #f))

(define (%stop-machine)
  (define (named entry) (cons (%name-of-interpreted (cadr entry)) (cddr entry)))
  (define latest (map named (take %machine-calls (min 8 (length %machine-calls)))))
  (define limit (%with-commas %most-stack-items))
  (if (null? latest)
      (%too-deep (string "the machine's recursion has put more than " limit " items on its stack"))
      (%stop-recursion (lambda ()
                         (list (string "interpreted: in " (%call-text (car latest)))
                               (string "interpreted: ... and earlier calls, of which the first was "
                                       (%call-text (named (last %machine-calls))))))
                       "the recursion" (%in-procedure (map car latest))
                       " has put more than " limit " items on the machine's stack")))

;;; Queries

;; For the number in the variables of each use of a rule, (depth . the-first-use-that-led-to-it).
(define %rule-uses (make-strong-eqv-hash-table))
(define (%forget-rule-uses!) (set! %rule-uses (make-strong-eqv-hash-table)))

(define (%number-of-use exp)
  (cond ((not (pair? exp)) #f)
        ((%query-variable? exp) (and (pair? (cdr exp)) (number? (cadr exp)) (cadr exp)))
        (else (or (%number-of-use (car exp)) (%number-of-use (cdr exp))))))

;; The use of a rule from whose body a pattern comes, or #f.
(define (%use-of-rule pattern) (hash-table-ref/default %rule-uses (%number-of-use pattern) #f))

;; Notes that a rule, whose variables have been renamed, is about to be used for a pattern in a
;; frame.
(define (note-rule! pattern frame rule)
  (let* ((outer (or (%use-of-rule pattern) (list 0 pattern frame)))
         (depth (+ (car outer) 1))
         (number (%number-of-use rule)))
    (define (shown pattern frame)
      (%cut (string (%attempt (lambda () (%as-typed pattern frame)) pattern)) 70))
    (when number (hash-table-set! %rule-uses number (cons depth (cdr outer))))
    (when (> depth %most-rule-uses)
      (%explaining
       (lambda ()
         (list (string "a rule loops if its body asks the same question again before anything has "
                       "narrowed it down. If it really goes this deep, raise --max-depth")
               (string "the last question was " (shown pattern frame))
               (string "the first was " (apply shown (cdr outer)))))
       (lambda ()
         (%too-deep (string "the recursion in the rule for `" (find symbol? pattern)
                            "` is more than "
                            (%with-commas %most-rule-uses) " rules deep")))))))
