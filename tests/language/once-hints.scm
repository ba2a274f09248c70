;;; Each hint, and beside it a near miss where it must stay silent.

(let ((a 1) (b a)) b)                   ; error: use `let*`
(let ((b a) (a 1)) b)                   ; error: `a` is not defined ... (no help)
(let ((go (lambda () (go)))) (go))      ; error: use `letrec`
(define s (cons 1 s))                   ; error: `cons-stream` would wait
(define t (cons t 1))                   ; error: needs its own value
((lambda (n) (define n (+ n 1)) n) 4)   ; error: hides the parameter `n`
((lambda (n) (define n 7) n) 4)         ; => 7
((lambda () (define m (+ m 1)) m))      ; error: needs its own value
((lambda () (define p q) (define q 1) p)) ; error: comes after this use
(define data '(define (only-in-data) 1))
(only-in-data)                          ; error: (no help)
help                                    ; error: `,help`
(+ help 1)                              ; error: (no help)
(define (make-wires) 0)
(make-wire)                             ; error: did you mean `make-wires`?
(make-queue)                            ; error: section 3.3.2

((get 'deriv '+) 1 2)                   ; error: (get 'deriv '+) found nothing
((memv 1 '()) 1 2)                      ; error: (no help)
((newline) (newline))                   ; error: use (begin ...)
((+ 1 2) 4)                             ; error: (no help)
(1 2 3)                                 ; error: put a ' in front
('a 2)                                  ; error: (no help)
(let ((list '(1))) (list 2))            ; error: hides the procedure
(let ((items '(1))) (items 2))          ; error: (no help)
(let ((x 2)) (+ 1 square(x)))           ; error: (square x)
(+ 1 square (+ 2))                      ; error: the procedure itself
(+ 1 (compose car cdr))                 ; error: (no help)

(+ 1 (cdr '(1 2)))                      ; error: `cadr`
(+ 1 (list 2))                          ; error: and not the number
(+ 1 (list 2 3))                        ; error: (no help)
(car '())                               ; error: `null?`
(car 5)                                 ; error: (no help)
(length '(3 2 . 1))                     ; error: ends in 1
(length 1)                              ; error: (no help)
(+ 1 (if #f 1))                         ; error: this is no value

(list-ref 0 '(a))                       ; error: swapped?
(list-ref 0 'a)                         ; error: (no help)
(memv '(1) 5)                           ; error: swapped?
(vector-ref '(1) 0)                     ; error: (no help)
(set-car! 1 (list 2))                   ; error: swapped?
(map '(1 2) square)                     ; error: swapped?
(map '(1 2) '(3))                       ; error: it is (map proc
(apply map '((1 2) (3)))                ; error: inside `map` ... (no help)
(define (nth items n) (if (= n 0) (car items) (nth (cdr items) (- n 1))))
(nth 1 '(a b))                          ; error: swapped? It is (nth items n)
(define (zip a b) (cons (car a) (cdr b)))
(zip 1 '(a b))                          ; error: (no help)
(define (fits? k board) (= k (length board)))
(let ((k 1) (board '(1))) (fits? board k)) ; error: look swapped
(define (both k board) (list k board (car 0)))
(let ((k 1) (board '(1))) (both board k)) ; error: (no help)

(define unit (make-frame (make-vect 0 0) (make-vect 1 0) (make-vect 0 1)))
(paint ((segments->painter '()) unit))  ; error: give `paint` the painter alone
(paint 5)                               ; error: it is (paint painter

(define (size items) (if (null? items) 0 (+ 1 (size items))))
(size '(1))                             ; error: (size items) ... the same arguments again
(define (deep n) (+ 1 (deep (+ n 1))))
(deep 1)                                ; error: is there a base case

(define x (amb 1 2 3))
(require (> x 1))
(begin x)                               ; => 2
try-again
(begin x)                               ; => 3

(check-equal? (list 12.) '(12) "area")
; prints: warning: check-equal? failed: expected (12), but got (12.); the numbers are equal, but
;   one is exact and the other a float (area)\n
(check-equal? 13. 12) ; prints: warning: check-equal? failed: expected 12, but got 13.\n
(pp deep)                               ; prints: (define (deep n) (+ 1 (deep (+ n 1))))\n

(trace-entry deep)                      ; error: use `trace`
(thread newline)                        ; error: `parallel-execute`
(load-painter "me.png")                 ; error: `segments->painter`
(try-again)                             ; error: without parentheses

(cond (#f 1) (Else 2))                  ; error: write `else` ... #!fold-case
(if False 1 2)                          ; error: write `false`
(DEFINE (HALVE N) (/ N 2))              ; error: write `define`
(define with-timings with-timings)      ; error: MIT Scheme has `with-timings`
(list 1 #:width 300)                    ; error: keyword
(load "C:\Users\pat\ex1.scm")           ; error: backslash
#!fold-case
(LIST 'Ab '|Cd| #\A "E")                ; => (ab Cd #\A "E")
#!no-fold-case
(list 'Ab)                              ; => (Ab)
