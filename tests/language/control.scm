;;; Leaving early, several values, loading, promises and errors.

(+ 1 (call/cc (lambda (k) (+ 10 (k 1)))))               ; => 2
(call-with-values (lambda () (call/cc (lambda (k) (k 1 2)))) list) ; => (1 2)
(define q 1)
(define-values (p q) (values q 2))
(let-values (((a b) (values q p))) (list a b))          ; => (2 1)
(define level (make-parameter 1 (lambda (x) (* x 10))))
(list (parameterize ((level 2)) (level)) (level))       ; => (20 10)
(eval '(let ((x 2)) (cube x)) user-initial-environment) ; => 8
(+ 1 (eval (list car ''(1))))                           ; => 2
(load "parts/outer.scm")
outer                                                   ; => (outer inner)
(load "parts\\inner")
(load "parts/endless.scm")                              ; error: loading each other
(load "absent") ; error: no such file ... tried tests/language/absent

(define noisy (delay (begin (display "once") 1)))
(+ (force noisy) (force noisy))                         ; prints: once
(define fibs (cons-stream 0 (cons-stream 1 (add-streams fibs (stream-cdr fibs)))))
(stream-ref fibs 100)                                   ; => 354224848179261915075
(stream-head (stream-filter prime? integers) 3)         ; => (2 3 5)
(stream-ref (stream-head integers 3) 2)                 ; => 3
(cons-stream 1 2)                                       ; => {1 ...}

(guard (e (#t (condition/report-string e))) (error "no" 1 "a")) ; => "no 1 \"a\""
(guard (e ((error? e) 'caught)) (+ 1 (car '())))        ; => caught
(guard (e ((string? e) e)) (raise 'other))              ; error: other
(guard (e (#t 'caught)) (dynamic-wind void (lambda () (car 0)) (lambda () (display "left"))))
; prints: left

(list (procedure? car) (procedure? 'car) (promise? (delay 1)) (force (make-promise 2)))
; => (#t #f #t 2)
(exit 3)                                                ; error: status 3
(map (lambda (env) (eval '(+ 1 2) env))
     (list system-global-environment
           (interaction-environment)
           (scheme-report-environment 5)
           (null-environment 5)
           (nearest-repl/environment)
           (the-environment)
           (make-base-namespace))) ; => (3 3 3 3 3 3 3)
(begin (set! outer #f) (load-relative "parts/outer.scm") outer) ; => (outer inner)
((compose list - +) 1 2)                                ; => (-3)
(let ()
  (define-values (a b) (values 1 2))
  (let*-values (((c) (+ a b)) ((d e) (values c c))) (* d e))) ; => 9
(map (lambda (given) (apply (case-lambda ((a) 'one) ((a . more) more)) given)) '((1) (1 2)))
; => (one (2))
(list (call-with-current-continuation (lambda (k) (k 1) 0))
      (call-with-escape-continuation (lambda (k) 2))) ; => (1 2)
(let* ((x 1) (peek (lambda () x))) (list (fluid-let ((x 2)) (peek)) (peek))) ; => (2 1)
((make-parameter 1 -))                                  ; => -1
(substring (with-output-to-string (lambda () (time 1))) 0 8) ; => "cpu time"
(letrec* ((a 1) (b (+ a 1))) (quasiquote (a (unquote b)))) ; => (a 2)
(let ()
  (define-syntax-rule (twice e) (list e e))
  (define-syntax one (syntax-rules () ((_) 1)))
  (twice (one))) ; => (1 1)
(letrec-syntax ((size (syntax-rules () ((_) 0) ((_ a . b) (+ 1 (size . b)))))) (size x y z)) ; => 3

(call/cc
  (lambda (k)
    (with-exception-handler
      (lambda (e)
        (k (list (error-object? e) (exn? e) (error-object-message e) (error-object-irritants e))))
      (lambda () (error "no" 1))))) ; => (#t #t "no" (1))
(assert (= 1 2) 'why)                                   ; error: assertion failed why
(define-check (check-odd n) (if (even? n) (fail-check)))
(begin (check-not-equal? 1 2)
       (check-eq? 'a 'a)
       (check-eqv? 1. 1.)
       (check-true #t)
       (check-false #f)
       (check-not-false 0)
       (display "ok")) ; prints: ok
(begin (check-pred odd? 1)
       (check < 1 2)
       (check-= 1 1.05 .1)
       (check-not-exn void)
       (check-odd 1)
       (display "ok")) ; prints: ok
(run-tests (test-suite "all fail"
                       (check-not-equal? 1 1)
                       (check-eq? (list 1) (list 1))
                       (check-eqv? 1 1.)
                       (check-true 1)
                       (check-false 0)
                       (check-not-false #f))) ; => 6
(run-tests (test-suite "all fail"
                       (check-pred odd? 2)
                       (check < 2 1)
                       (check-= 1 2 .1)
                       (check-not-exn car)
                       (check-odd 2)
                       (fail-check))) ; => 6
(let () (define-check (check-nothing) 0) (check-nothing) 'passed) ; => passed

(list the-empty-stream empty-stream stream-nil)         ; => (() () ())
(map (lambda (test?) (map test? (list the-empty-stream ones '(1))))
     (list stream-null? stream-empty? empty-stream? stream-pair? stream?))
; => ((#t #f #f) (#t #f #f) (#t #f #f) (#f #t #f) (#t #t #f))
(stream-car (stream-cdr (stream-cons (car 0) ones)))    ; => 1
(stream->list (stream-take (stream-tail integers 2) 2)) ; => (3 4)
(stream->list (stream-map + integers (stream-append (stream 10) (list->stream '(20 30)))))
; => (11 22 33)
(stream-for-each display (stream (stream-length (stream 1 2)) 'x)) ; prints: 2x
(let ((cell (list #f))) (list (test-and-set! cell) (test-and-set! cell))) ; => (#f #t)
(let ((mutex (make-mutex))) (mutex 'acquire) (mutex 'release) (mutex 'acquire) (mutex 'acquire))
; error: deadlock
(let ((start (runtime))) (sleep .0001) (>= (- (runtime) start) .0001)) ; => #t

;; Arguments survive a collection in a procedure that needs no other register.
(define (last-of a b c d e) e)
(define (ends a b c d e) (if a (ends #f b c d e) (cons b e)))
(define (pass-on) (ends 1 2 3 4 5))
(map last-of '(1 2) '(3 4) '(5 6) '(7 8) '((9) (10)))   ; => ((9) (10))
(list (pass-on) (pass-on) (pass-on))                    ; => ((2 . 5) (2 . 5) (2 . 5))

;; A promise can be called, as the book's can.
(let* ((n 0) (p (delay (begin (set! n (+ n 1)) n)))) (list (p) (p) (force p))) ; => (1 1 1)

;; eval refuses what it would get wrong.
(define (in-here x expression) (eval expression (the-environment)))
(in-here 1 '(let ((x 2)) (+ x 3)))                      ; => 5
(in-here 1 'x)                                          ; error: cannot use the local `x`
(in-here 1 '(define y 2))                               ; error: cannot use the local `y`
(eval 'car '((frame)))                                  ; error: needs an environment

(define depth 0)
(fluid-let ((depth 1)) (car depth))                     ; error: needs a pair
(begin depth)                                           ; => 0
(despite-errors (car 0) (define depth 2))
; prints: warning: going on after an error: `car` needs a pair, but got 0\n
(begin (load-option 'format) depth)                     ; => 2
