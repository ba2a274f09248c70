;;; Racket's loops. A sequence is a list, a stream, a vector, a string or a count.

(define (%sequence x)
  (cond ((number? x) (in-range x))
        ((vector? x) (vector->list x))
        ((string? x) (string->list x))
        ((or (pair? x) (stream? x)) x)
        (else (error "a for loop needs a list, a stream, a vector, a string or a count, but got"
                     x))))

;; The elements of a list, a stream, a vector or a string, for a for loop.
(define (in-list x) (%sequence x))
(define in-stream in-list)
(define in-vector in-list)
(define in-string in-list)
;; The stream of the integers from 0, or from a start.
(define (in-naturals . start) (in-range (%optional start 0 0) +inf.0))
;; Like range, but a stream.
(define (in-range first . more)
  (let ((end (%optional more 0 first)) (step (%optional more 1 1)))
    (let from ((k (if (null? more) 0 first)))
      (if (if (< step 0) (> k end) (< k end))
          (stream-cons k (from (+ k step)))
          the-empty-stream))))

;; Calls proc on the sequences' elements in step, until one ends or the loop is stopped.
(define (%in-step stopped? proc . sequences)
  (unless (or (stopped?) (any stream-empty? sequences))
    (apply proc (map stream-car sequences))
    (unless (stopped?) (apply %in-step stopped? proc (map stream-cdr sequences)))))

;; Gathers the clauses that go in step: all up to a keyword, or if they are nested only one.
(define-syntax %loop
  (syntax-rules (#:nested #:when #:unless #:break)
    ((_ stop nested () () . body) (let () . body))
    ((_ stop nested () (#:nested . more) . body) (%loop stop #t () more . body))
    ((_ stop nested () (#:when test . more) . body) (when test (%loop stop nested () more . body)))
    ((_ stop nested () (#:unless test . more) . body)
     (unless test (%loop stop nested () more . body)))
    ((_ stop nested () (#:break test . more) . body)
     (if test (set! stop #t) (%loop stop nested () more . body)))
    ((_ stop #t () ((name sequence) . more) . body) (%loop stop #t ((name sequence)) more . body))
    ((_ stop #f (clause ...) ((name sequence) . more) . body)
     (%loop stop #f (clause ... (name sequence)) more . body))
    ((_ stop nested ((name sequence) (names sequences) ...) more . body)
     (%in-step (lambda () stop)
               (lambda (name names ...) (%loop stop nested () more . body))
               (%sequence sequence) (%sequence sequences) ...))))

;; Keeps the body's latest value, and stops at one that passes the test.
(define-syntax %loop-until
  (syntax-rules ()
    ((_ enough? initial clauses . body)
     (let ((stop #f) (value initial))
       (%loop stop #f () clauses (set! value (let () . body)) (set! stop (enough? value)))
       value))))

;; (for ((name sequence) ...) body ...) Goes through the sequences in step. A clause may be #:when,
;; #:unless or #:break and a test.
(define-syntax for
  (syntax-rules () ((_ clauses . body) (let ((stop #f)) (%loop stop #f () clauses . body) (void)))))

;; (for/fold ((name initial) ...) clauses body ...) Like for, but the body gives the names' next
;; values.
(define-syntax for/fold
  (syntax-rules ()
    ((_ ((name initial) ...) clauses . body)
     (let ((latest (list initial ...)))
       (for clauses (set! latest (%values->list (apply (lambda (name ...) . body) latest))))
       (apply values latest)))))

;; (for/list clauses body ...) Like for, but gives the list of the body's values.
(define-syntax for/list
  (syntax-rules ()
    ((_ clauses . body) (reverse (for/fold ((all '())) clauses (cons (let () . body) all))))))

;; (for/vector clauses body ...) Like for, but gives the vector of the body's values.
(define-syntax for/vector (syntax-rules () ((_ . loop) (list->vector (for/list . loop)))))

;; (for/sum clauses body ...) Like for, but gives the sum of the body's values.
(define-syntax for/sum
  (syntax-rules () ((_ clauses . body) (for/fold ((sum 0)) clauses (+ sum (let () . body))))))

;; (for/product clauses body ...) Like for, but gives the product of the body's values.
(define-syntax for/product
  (syntax-rules ()
    ((_ clauses . body) (for/fold ((product 1)) clauses (* product (let () . body))))))

;; (for/and clauses body ...) Like for, but stops at the first #f, and gives the last value.
(define-syntax for/and (syntax-rules () ((_ . loop) (%loop-until not #t . loop))))
;; (for/or clauses body ...) Like for, but stops at the first true value, and gives it.
(define-syntax for/or (syntax-rules () ((_ . loop) (%loop-until values #f . loop))))
;; (for/first clauses body ...) Like for, but stops at the body's first value, and gives it.
(define-syntax for/first (syntax-rules () ((_ . loop) (%loop-until (const #t) #f . loop))))

;; (for* clauses body ...) Like for, but each clause is a loop inside the one before.
(define-syntax for* (syntax-rules () ((_ clauses . body) (for (#:nested . clauses) . body))))
;; (for*/fold ((name initial) ...) clauses body ...) The same for for/fold.
(define-syntax for*/fold
  (syntax-rules () ((_ names clauses . body) (for/fold names (#:nested . clauses) . body))))
;; (for*/list clauses body ...) The same for for/list.
(define-syntax for*/list
  (syntax-rules () ((_ clauses . body) (for/list (#:nested . clauses) . body))))
;; (for*/sum clauses body ...) The same for for/sum.
(define-syntax for*/sum
  (syntax-rules () ((_ clauses . body) (for/sum (#:nested . clauses) . body))))
;; (for*/and clauses body ...) The same for for/and.
(define-syntax for*/and
  (syntax-rules () ((_ clauses . body) (for/and (#:nested . clauses) . body))))
;; (for*/or clauses body ...) The same for for/or.
(define-syntax for*/or (syntax-rules () ((_ clauses . body) (for/or (#:nested . clauses) . body))))
;; (for*/first clauses body ...) The same for for/first.
(define-syntax for*/first
  (syntax-rules () ((_ clauses . body) (for/first (#:nested . clauses) . body))))
