(version 5)

(exercise "4.51" "permanent-set!"
  (about "permanent-set! is like set!, but going back does not undo it. Add a clause for it to
          analyze. Say in a comment what the book's example gives with set!.")
  (hints "Which part of analyze-assignment undoes the assignment?"
         "Pass on the failure continuation that you were given, and make no new one.")

  (try (interpret '(let ((n 0))
                     (let ((x (amb 1 2 3)))
                       (permanent-set! n (+ n 1))
                       (require (= x 3))
                       n)))
       3)
  (find (analyze-permanent-set exp))
  (changes analyze)
  (given "4.3")
  (with "mining" "evaluators" "analysers")
  (new-form! 'permanent-set! 'analyze-permanent-set (lambda (exp) (analyze-permanent-set exp)))
  (define (counting choices)
    `((lambda (n) ((lambda (x) (permanent-set! n (+ n x)) n) (amb . ,choices))) 0))
  (define (running-sums items) (map (lambda (n) (apply* + (take items n))) (iota (length items) 1)))
  (expect (values-of '((lambda (n) (permanent-set! n 1) n) 0)) '(1))
  (for-any 12 ((choices (list-of 1 4 (between 1 9))) (program (counting choices)))
    (expect (values-of program) (running-sums choices)
      (mistake "the assignment is undone" choices)))
  (expect (values-of '((lambda (n) (permanent-set! n (amb 1 2)) n) 0)) '(1 2))
  (expect (values-of '((lambda (n) ((lambda () (permanent-set! n 1))) n) 0)) '(1)))

;;; The worked answer

;; It keeps no old value, and hands on the failure continuation as it is.
(define (analyze-permanent-set exp)
  (define value-code (analyze (assignment-value exp)))
  (lambda (env succeed fail)
    (value-code env
                (lambda (value retry)
                  (set-variable-value! (assignment-variable exp) value env)
                  (succeed 'ok retry))
                fail)))

(define (analyze exp)
  (cond ((variable? exp) (analyze-variable exp))
        ((self-evaluating? exp) (analyze-self-evaluating exp))
        ((amb? exp) (analyze-amb exp))
        ((if? exp) (analyze-if exp))
        ((cond? exp) (analyze (cond->if exp)))
        ((quoted? exp) (analyze-quoted exp))
        ((lambda? exp) (analyze-lambda exp))
        ((begin? exp) (analyze-sequence (begin-actions exp)))
        ((definition? exp) (analyze-definition exp))
        ((assignment? exp) (analyze-assignment exp))
        ((tagged-list? exp 'let)
         (analyze (cons (make-lambda (map car (cadr exp)) (cddr exp)) (map cadr (cadr exp)))))
        ((tagged-list? exp 'and) (analyze-until false? true (cdr exp)))
        ((tagged-list? exp 'or) (analyze-until true? false (cdr exp)))
        ((tagged-list? exp 'permanent-set!) (analyze-permanent-set exp))
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))

(define (first-two-with assign)
  (list-head (possible-values
              (list 'let '((count 0))
                    (list 'let '((x (amb 'a 'b 'c)) (y (amb 'a 'b 'c)))
                          (list assign 'count '(+ count 1))
                          '(require (not (eq? x y)))
                          '(list x y count))))
             2))

(first-two-with 'permanent-set!) ; => ((a b 2) (a c 3))

;; With set!, each try is undone before the next, so the count never gets beyond 1.
(first-two-with 'set!) ; => ((a b 1) (a c 1))
