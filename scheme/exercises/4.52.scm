(version 5)

(exercise "4.52" "if-fail"
  (about "(if-fail first second) has the values of first, and when that fails those of second. Add a
          clause for it to analyze.")
  (hints "Which continuation is called when the first expression has no value?"
         "Run the first expression with a failure continuation of your own, which runs the second.")

  (try (interpret '(if-fail (amb) 'none)) none)
  (reads analyze-if-fail)
  (find (analyze-if-fail exp))
  (changes analyze)
  (given "4.3")
  (with "mining" "evaluators" "analysers")
  (new-form! 'if-fail 'analyze-if-fail (lambda (exp) (analyze-if-fail exp)))
  ;; Whether second is tried after first has had a value is left open.
  (define (at-first got wanted)
    "and perhaps more after that"
    (and (>= (length got) (length wanted)) (equal? (take got (length wanted)) wanted)))
  (expect (values-of '(if-fail 1 2)) '(1) at-first)
  (expect (values-of '(if-fail (amb) 2)) '(2))
  (expect (values-of '(if-fail (amb) (amb))) '())
  (for-any 12 ((ones (list-of 0 3 (one-of 1 2 #f)))
               (others (list-of 0 3 (between 5 9)))
               (program `(if-fail (amb . ,(map (lambda (it) (or it 'false)) ones))
                                  (amb . ,others))))
    (expect (values-of program) (if (null? ones) others ones) at-first))
  (expect (values-in '((lambda (x) (list (if-fail (begin (show 1) (amb)) (amb x 3)))) 2))
          '(((2) (3)) (1))))

;;; The worked answer

;; The second expression gets the original continuations, so that it can fail in its turn. It
;; also runs when the first has had some values and has no more, which exercise 4.53 relies
;; on.
(define (analyze-if-fail exp)
  (define first-code (analyze (cadr exp)))
  (define second-code (analyze (caddr exp)))
  (lambda (env succeed fail)
    (first-code env succeed (lambda () (second-code env succeed fail)))))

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
        ((tagged-list? exp 'if-fail) (analyze-if-fail exp))
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))

(interpret '(if-fail (let ((x (amb 1 3 5))) (require (even? x)) x) 'all-odd)) ; => all-odd
