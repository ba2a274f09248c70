(version 5)

(exercise "4.5" "Clauses of cond with =>"
  (about "In a clause (test => recipient), the recipient is called with the value of the test. Make
          cond deal with such clauses.")
  (hints "The value of the test is needed twice: to decide, and as the argument. How many times may
          the test be evaluated?"
         "Make a lambda that takes the value and has the if as its body, and call it on the test.
          Make sure that its parameter cannot hide a variable of the program.")

  (try (eval '(cond ((+ 1 2) => list) (else 0)) the-global-environment) (3))
  (given "4.1")
  (with "mining" "evaluators")
  (changes expand-clauses)
  (define (has-arrows?)
    "whether anything deals with =>"
    (or (mentions? (written) '=>)
        (attempt (lambda () (run '(cond (1 => list) (else 2)))))
        (lacking "nothing in the file deals with `=>` yet")))
  (define (a-clause)
    (define test `(show ,(one-of 'x 'false 2)))
    (if (= (pick 3) 2)
        `(,test . ,(a-body '(x)))
        `(,test => ,(one-of 'list '(lambda (value) (list value y)) '(begin (show 0) list)))))
  (unless (any is-theirs? '(eval expand-clauses cond->if))
    (doubt "it is not clear how the file changes `cond`" "change expand-clauses"))
  (expect (has-arrows?) #t)
  (expect (runs-rightly? '(cond (1 => list) (else 2))) #t)
  (for-any ((program (among-variables `(cond ,@(list-of 1 3 (a-clause)) (else z)))))
    (expect (runs-rightly? program) #t)))

;;; The worked answer

(define (arrow-clause? clause) (tagged-list? (cond-actions clause) '=>))
(define (cond-recipient clause) (cadr (cond-actions clause)))

;; The test is evaluated once, as an argument. The recipient and the later clauses are wrapped
;; in lambdas outside the scope of value, so that name hides nothing from them.
(define (expand-arrow clause otherwise)
  (list '(lambda (value recipient otherwise)
           (if value ((recipient) value) (otherwise)))
        (cond-predicate clause)
        (make-lambda '() (list (cond-recipient clause)))
        (make-lambda '() (list otherwise))))

(define (expand-clauses clauses)
  (define (actions) (sequence->exp (cond-actions (car clauses))))
  (cond ((null? clauses) 'false)
        ((arrow-clause? (car clauses))
         (expand-arrow (car clauses) (expand-clauses (cdr clauses))))
        ((not (cond-else-clause? (car clauses)))
         (make-if (cond-predicate (car clauses)) (actions) (expand-clauses (cdr clauses))))
        ((null? (cdr clauses)) (actions))
        (else (error "else must start the last clause of a cond:" clauses))))

(interpret '(cond ((assoc 'b '((a 1) (b 2))) => cadr) (else false))) ; => 2
