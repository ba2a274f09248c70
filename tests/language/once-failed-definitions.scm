;;; A definition that fails changes nothing.

(define (length items) (if)) ; error: `if`
(length '(1 2)) ; => 2
(define reverse (car '())) ; error: `car`
(reverse '(1 2)) ; => (2 1)
(define when (car '())) ; error: `car`
(when #t 1) ; => 1
(define-syntax-rule (twice x) (list x x))
(define (twice x) (if)) ; error: `if`
(twice 1) ; => (1 1)
(begin (define-syntax-rule (append x) x) (if)) ; error: `if`
(append '(1) '(2)) ; => (1 2)
(eval '(define (last-pair items) (if)) system-global-environment) ; error: `if`
(last-pair '(1 2)) ; => (2)

;; What a form has done before it fails stays done.
(begin (define (early) (late)) (define late (car '()))) ; error: `car`
(define (late) 'late)
(early) ; => late

;; Section 3.5.1's own force does not fit the built-in promises.
(define (force delayed) (delayed))
(force (cdr (cons-stream 1 2))) ; => 2
(define-macro (swap! a b) `(list ,b ,a)) ; error: `define-macro` is not defined ... `syntax-rules`
