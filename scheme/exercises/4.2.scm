(version 5)

(exercise "4.2" "Applications that start with call"
  (about "For part a, say in a comment what is wrong with Louis's plan. For part b, change the
          syntax so that (call + 1 2) is an application, and (+ 1 2) is not.")
  (hints "What does the text's application? look at? Is (define x 3) any different in that?"
         "Only the three syntax procedures know what an application looks like. The operator is now
          the second element.")

  (open-design)
  (try (eval '(call + 1 (call * 2 3)) the-global-environment) 7)
  (ask (application? exp) (operator exp) (operands exp))
  (given "4.1")
  (with "mining" "evaluators")
  (expect (run '(call + 1 2)) 3)
  (expect (run '(call (lambda () 5))) 5)
  (expect (run '(begin (define (twice x) (call * x 2)) (call - (call twice 5) 3))) 7)
  (for ((program '(define x 3) '(+ 1 2) 5))
    (expect (application? program) #f)))

;;; The worked answer

;; Part a. The text's application? is true of any pair, and relies on coming last. If it came
;; first, (define x 3) would be taken for a call of a procedure named define, and there is no
;; such variable.

;; Part b. With a tag of its own, an application can be tested for anywhere in eval.
(define (application? exp) (tagged-list? exp 'call))
(define (operator exp) (cadr exp))
(define (operands exp) (cddr exp))

(interpret '(call + 1 (call * 2 3))) ; => 7
