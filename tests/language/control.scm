;;; Continuations, promises, amb, errors and processes.

(+ 1 (call/cc (lambda (k) (+ 10 (k 1)))))               ; => 2
(let ((k #f) (n 0)) (call/cc (lambda (c) (set! k c))) (set! n (+ n 1)) (if (< n 3) (k 0) n)) ; => 3
(define (deep n) (if (= n 0) 0 (+ 1 (call/cc (lambda (k) (deep (- n 1)))))))
(deep 100000)                                           ; => 100000
(define (wound)
  (let ((k #f) (first? #t))
    (dynamic-wind (lambda () (display "in ")) (lambda () (call/cc (lambda (c) (set! k c)))) (lambda () (display "out")))
    (when first? (set! first? #f) (k 0))))
(wound)                                                 ; prints: in outin out
(call-with-values (lambda () (call/cc (lambda (k) (k 1 2)))) list) ; => (1 2)
(define-values (p q) (values 1 2))
(let-values (((a b) (values q p))) (list a b))          ; => (2 1)
(define level (make-parameter 1 (lambda (x) (* x 10))))
(list (parameterize ((level 2)) (level)) (level))       ; => (20 10)
(eval '(let ((x 2)) (cube x)) user-initial-environment) ; => 8
(+ 1 (eval (list car ''(1))))                           ; => 2
(load "parts/outer.scm")
outer                                                   ; => (outer inner)
(load "parts\\inner")
(load "parts/endless.scm")                              ; error: loading each other
(load "absent")                                         ; error: no such file ... tried tests/language/absent

(define noisy (delay (begin (display "once") 1)))
(+ (force noisy) (force noisy))                         ; prints: once
(define fibs (cons-stream 0 (cons-stream 1 (add-streams fibs (stream-cdr fibs)))))
(stream-ref fibs 100)                                   ; => 354224848179261915075
(stream-head (stream-filter prime? integers) 3)         ; => (2 3 5)
(stream-ref (stream-head integers 3) 2)                 ; => 3
(cons-stream 1 2)                                       ; => {1 ...}
(let* ((a (amb 1 2 3)) (b (an-integer-between 4 5))) (require (= (+ a b) 8)) (list a b)) ; => (3 5)
(amb)                                                   ; error: exhausted

(guard (e (#t (condition/report-string e))) (error "no" 1 "a")) ; => "no 1 \"a\""
(guard (e ((error? e) 'caught)) (+ 1 (car '())))        ; => caught
(guard (e ((string? e) e)) (raise 'other))              ; error: other
(guard (e (#t 'caught)) (dynamic-wind void (lambda () (car 0)) (lambda () (display "left")))) ; prints: left

;; Section 3.4's race has five outcomes, and a serializer leaves two.
(define (outcomes protect)
  (define (race)
    (define x 10)
    (parallel-execute (protect (lambda () (set! x (* x x)))) (protect (lambda () (set! x (+ x 1)))))
    x)
  (sort (delete-duplicates (map (lambda (i) (race)) (iota 300))) <))
(outcomes identity)                                     ; => (11 100 101 110 121)
(outcomes (make-serializer))                            ; => (101 121)
(let ((s (make-serializer))) (parallel-execute (s (s void)) void)) ; error: deadlock
(outcomes (make-serializer))                            ; => (101 121)

(define order '())
(parallel-execute (lambda () (sleep .001) (set! order (cons 'slow order)))
                  (lambda () (set! order (cons 'quick order))))
order ; => (slow quick)
