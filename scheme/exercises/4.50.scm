(version 5)

(exercise "4.50" "ramb"
  (about "ramb is like amb, but it tries its choices in a random order. Add a clause for it to
          analyze. Say in a comment how it helps with exercise 4.49.")
  (hints "If the choices are shuffled during the analysis, will two runs of the same ramb differ?"
         "Inside the execution procedure, pick one of the choices that are left. Its failure
          continuation goes on with the others.")

  (open-design)
  (try (length (possible-values '(ramb 1 2 3))) 3)
  (find (analyze-ramb exp))
  (changes analyze)
  (given "4.3")
  (with "mining" "evaluators" "analysers")
  (new-form! 'ramb 'analyze-ramb (lambda (exp) (analyze-ramb exp)))
  (define (firsts program)
    "the values that come first, in sixty runs of {program},"
    (delete-duplicates (map (lambda (run) (car (values-of program))) (iota 60))))
  (expect (values-of '(ramb 1)) '(1))
  (expect (values-of '(ramb)) '())
  (expect (values-of '(ramb 1 2 2 (+ 1 2))) '(1 2 2 3) in-any-order)
  (expect (firsts '(ramb 1 2 3)) '(1 2 3) in-any-order)
  (expect (firsts '((lambda (x) (ramb x (amb))) 4)) '(4)))

;;; The worked answer

(define (without-element items n)
  (if (= n 0)
      (cdr items)
      (cons (car items) (without-element (cdr items) (- n 1)))))

;; The random choice is made at run time, so the same ramb can choose differently at each
;; call.
(define (analyze-ramb exp)
  (define codes (map analyze (amb-choices exp)))
  (lambda (env succeed fail)
    (define (choose-among left)
      (if (null? left)
          (fail)
          (let ((n (random (length left))))
            ((list-ref left n) env succeed (lambda () (choose-among (without-element left n)))))))
    (choose-among codes)))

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
        ((tagged-list? exp 'ramb) (analyze-ramb exp))
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))

;; If Alyssa chooses her words and her phrases with ramb, each new call of parse-sentence
;; gives a sentence of its own. She should call it again for each one: try-again still changes
;; only the latest choice.
