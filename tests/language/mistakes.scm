;;; Errors give the cause, mark the culprit (shown here between @s), and say what to try.

(define (newest positions) (car positions))
(define (first-row positions) (+ 0 (newest (cdr positions))))
(first-row '(1))
; error: `car` needs a pair, but got () @(car positions)@ in (newest '()); called from (first-row
;   ... null?
(define (heads lists) (map car lists))
(heads '(1))                       ; error: got 1 @(map car lists)@ inside `map` ... in (heads
(stream-cdr (cons-stream 1 (car 0))) ; error: @(car 0)@ ... called from the top level
(define-syntax first-of (syntax-rules () ((_ x) (car x))))
(first-of 5)                       ; error: @(car x)@
(eval '(car 0))                    ; error: @(eval '(car 0))@
(define (down n) (if (= n 0) (car n) (+ 1 (down (- n 1)))))
(down 5000)
; error: in (down 0); called from (down 1) ... 5,000 times ... the first of those was (down 5000)
(error "Bad thing:" 'x "y")        ; error: Bad thing: x "y"
(+ 1 (iota 100000))                ; error: (0 1 2 ... more])

(+ 1 (make-list 99 "abcdefghi"))   ; error: "abcdefghi" ...[92 more])

(sqaure 2)                         ; error: `sqaure` is not defined ... did you mean `square`?
(let ((total 1)) totl)             ; error: did you mean `total`?
(let ((a 1) (b a)) b)              ; error: use `let*`
(newest 5)                         ; error: in (newest 5); called from the top level
(define (outer) (define (hidden) 1) (hidden))
(hidden)                           ; error: defined inside `outer`
(further-down)                     ; error: has not been run before this use
(define (further-down) 1)
((lambda () (define a b) (define b 1) a)) ; error: `b` is used before its definition ... @b@
((lambda () (define (f) b) (define a (f)) (define b 1) a))
; error: `b` is used before its definition
(set! never-defined 1)             ; error: `never-defined` is not defined
(newest) ; error: `newest` takes 1 argument (positions), but got 0 ... mistakes.scm:3
(cons 1)                           ; error: `cons` takes 2 arguments (a b), but got 1
(define (safe? k positions) (= k (length positions)))
(let ((k 1) (positions '(1))) (safe? positions k)) ; error: swapped in (safe? positions k)
(list-ref 0 '(a))                  ; error: swapped? It is (list-ref list k)
(map '(1 2) square)                ; error: swapped? It is (map proc list . lists)
(define (nth items n) (if (= n 0) (car items) (nth (cdr items) (- n 1))))
(nth 1 '(a b))                     ; error: `=` needs a number
((square 2))                       ; error: 4 is not a procedure ... this is (square 2)
(let ((k 1)) (k - 1))              ; error: (- k 1)
(let ((x 2)) (+ 1 square(x)))      ; error: (square x)
(list nowhere,é)                   ; error: `nowhere` is not defined
(list nowhere’x)                   ; error: `nowhere` is not defined
(+ 1 (cdr '(1 2)))                 ; error: got (2) ... `cadr`
(let ((list '(1))) (list 2))       ; error: hides the procedure
(let (y 1) y)                      ; error: lacks a pair of parentheses ... (let ((y ...))
(accumulate or #f '(1))            ; error: special form ... (lambda (a b) (or a b))
(if 1 2 3 4)                       ; error: more than two branches @4@
(lambda (x x) x)                   ; error: bound twice
(+ <??> 1)                         ; error: placeholder

(define (forever n) (+ 1 (forever (- n 1))))
(forever 1)                        ; error: the recursion in `forever`
(newest '(still-works))            ; => still-works

(define (half-done x) (if (= x 0) 'done <??>))
(half-done 0)                      ; => done
(guard (problem (#t 'caught)) (half-done 1))
; error: placeholder ... @<??>@ ... in (half-done 1) ... fill in

;; A call is shown with its arguments, where they are known.
(define (spend purse . prices) (set! purse 0) (cons (car purse) prices))
(spend 5 square "tea" 'cake)       ; error: in (spend <unknown> square "tea" 'cake)
((lambda (k) (car k)) 7)           ; error: in a lambda given 7
(newest (make-string 500 #\a))     ; error: in (newest "aaa ... ...); called from the top level
(newest (expt 10 100000))          ; error: in (newest #[number of about 100,000 digits])
(define (both n)
  (if (= n 0) (car n) (+ (if (odd? n) (both (- n 1)) 0) (if (odd? n) 0 (both (- n 1))))))
(both 5)
; error: called from (both 1) ... , 5 times;   the first of those was (both 5); called from the top
(begin (breakpoint) 'on)           ; => on

;; What the interpreter finds can be told from what a program signals.
(map (lambda (thunk) (guard (e (#t (exn:fail:contract? e))) (thunk)))
     (list (lambda () (car 0)) (lambda () (error "no")))) ; => (#t #f)
