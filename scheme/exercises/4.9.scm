(version 5)

(exercise "4.9" "A construct for iteration"
  (about "Design a construct for iteration, as a derived expression, and add a clause for it to
          eval. The check knows (while test body ...), (until test body ...) and Scheme's do. One of
          them is enough.")
  (hints "How would you write such a loop by hand, with a procedure that calls itself?"
         "Produce that procedure and its first call. Keep its name out of the sight of the test and
          the body.")

  (open-design)
  (try (eval '((lambda (n) (while (< n 5) (set! n (+ n 2))) n) 0) the-global-environment) 6)
  (given "4.1")
  (with "mining" "evaluators")
  (frame (define (while->combination exp) <??>))
  (changes eval)
  (define keyword (or (find has-a-clause? '(while until do)) 'while))
  (form-by-any keyword 'while->combination 'while->if 'while->let)
  (needs-let)
  (define (with-do end body) `(do ((n 0 (+ n 1))) (,end n) . ,body))
  (define (test-for times) `(show (,(if (eq? keyword 'while) '< '=) n ,times)))
  (define (a-loop times body)
    (if (eq? keyword 'do)
        (with-do (test-for times) body)
        `((lambda (n) (,keyword ,(test-for times) ,@body (set! n (+ n 1))) n) 0)))
  (define (the-same times body)
    (with-do (if (eq? keyword 'while) `(not ,(test-for times)) (test-for times)) body))
  (for-any 12 ((times (between 0 4))
               (body (list-of 1 2 `(show ,(a-sum '(n)))))
               (program (a-loop times body)))
    (expect (runs-like? program (the-same times body)) #t)))

;;; The worked answer

;; (while test body ...) does its body for as long as the test is true. The test and the body
;; become procedures that are made outside the loop, so the loop's own names hide nothing from
;; them.
(define (while->combination exp)
  (list '(lambda (test body)
           (define (loop)
             (if (test) (begin (body) (loop)) 'done))
           (loop))
        (make-lambda '() (list (cadr exp)))
        (make-lambda '() (cddr exp))))

(define (eval exp env)
  (cond ((variable? exp) (lookup-variable-value exp env))
        ((self-evaluating? exp) exp)
        ((if? exp) (eval-if exp env))
        ((cond? exp) (eval (cond->if exp) env))
        ((quoted? exp) (text-of-quotation exp))
        ((lambda? exp) (make-procedure (lambda-parameters exp) (lambda-body exp) env))
        ((begin? exp) (eval-sequence (begin-actions exp) env))
        ((definition? exp) (eval-definition exp env))
        ((assignment? exp) (eval-assignment exp env))
        ((tagged-list? exp 'while) (eval (while->combination exp) env))
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))

(interpret '(define n 1))
(interpret '(while (< n 100) (set! n (* n 2))))
(interpret 'n) ; => 128
