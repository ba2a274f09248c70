(version 5)

(exercise "4.54" "require as a special form"
  (about "Make require a special form. Complete analyze-require, and add a clause for it to
          analyze.")
  (hints "How does an execution procedure fail? There are two failure continuations in sight: which
          of them knows of the choices made in the predicate?")

  (open-design)
  (try (possible-values '(let ((x (amb 1 2 3))) (require (odd? x)) x)) (1 3))
  (ask (analyze-require exp))
  (frame (define (require-predicate exp) (cadr exp))
         (define (analyze-require exp)
           (define predicate-code (analyze (require-predicate exp)))
           (lambda (env succeed fail)
             (predicate-code env
                             (lambda (value retry)
                               (if <??>
                                   <??>
                                   (succeed 'ok retry)))
                             fail))))
  (changes analyze)
  (given "4.3")
  (with "mining" "evaluators" "analysers")
  (new-form! 'require 'analyze-require (lambda (exp) (analyze-require exp)))
  (expect (values-of '(begin (require true) 1)) '(1))
  (expect (values-of '(begin (require false) 1)) '())
  (expect (values-of '((lambda (x) (require (> x 1)) x) (amb 1 2 3))) '(2 3))
  (expect (values-of '(begin (require (amb false 0 false true)) 1)) '(1 1)))

;;; The worked answer

(define (require-predicate exp) (cadr exp))

;; It fails by calling retry, and not fail, because the predicate may have made choices of its
;; own.
(define (analyze-require exp)
  (define predicate-code (analyze (require-predicate exp)))
  (lambda (env succeed fail)
    (predicate-code env
                    (lambda (value retry)
                      (if (false? value)
                          (retry)
                          (succeed 'ok retry)))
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
        ((tagged-list? exp 'require) (analyze-require exp))
        ((application? exp) (analyze-application exp))
        (else (error "this is no kind of expression:" exp))))
