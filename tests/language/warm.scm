; Code that has run often on one kind of thing, and then meets another.
(define (often thunk) (do ((i 0 (+ i 1))) ((= i 250) (thunk)) (thunk)))

(define (sum-if-less a b) (if (< a b) (+ a b) (abs (- a b))))
(often (lambda () (list (sum-if-less 1 2) (sum-if-less 5 2)))) ; => (3 3)
(sum-if-less 536870910 536870911) ; => 1073741821
(sum-if-less 536870911 -536870912) ; => 1073741823
(often (lambda () (sum-if-less 1.5 2))) ; => 3.5
(sum-if-less 1/2 1/3) ; => 1/6
(sum-if-less 1 'two) ; error: `<` needs a number ... @(< a b)@ in (sum-if-less 1 'two)

(define (call-with-one f) (list (f 1)))
(define (adder n) (lambda (x) (+ x n)))
(define (pair-up a b) (cons a b))
(often (lambda () (call-with-one (adder 1)))) ; => (2)
(call-with-one (adder 10)) ; => (11)
(pair-up 1 2) ; => (1 . 2)
(call-with-one pair-up) ; error: `pair-up` takes 2 arguments ... @(f 1)@
(often (lambda () (apply call-with-one (list inc)))) ; => (2)
(call-with-one pair-up) ; error: `pair-up` takes 2 arguments ... @(f 1)@
(often (lambda () (map call-with-one (list - list inc dec square (adder 2) (lambda all all)))))
; => ((-1) ((1)) (2) (0) (1) (3) ((1)))
(call-with-one 5) ; error: 5 is not a procedure ... @(f 1)@

; A tail call of the library keeps its place.
(define (try f x) (f x))
(often (lambda () (try permutations '(1)))) ; => ((1))
(try square 'x) ; error: `*` needs a number ... @(f x)@
(often (lambda () (try square 3))) ; => 9
(try square 'x) ; error: `*` needs a number ... @(f x)@

; An error in a call that was followed has all its callers.
(define (innermost x) (list (map car (list)) (car x)))
(define (middle x) (list (innermost x)))
(define (outermost x) (list (middle x)))
(often (lambda () (outermost '(1)))) ; => (((() 1)))
(outermost 1) ; error: @(car x)@ in (innermost 1) ... from (middle 1) ... from (outermost 1)

; The same selector, of another pair.
(define (first-of-either p)
  (if (let ((part (cdr p))) (eq? (car part) part))
      'circular
      (let ((part (car p))) (cons (car part) part))))
(often (lambda () (first-of-either '((a) b)))) ; => (a a)

(define total 0)
(define (add! n) (set! total (+ total n)))
(often (lambda () (add! 2) total)) ; => 502
(often (lambda () (list (apply + '(1 2 3 4)) (apply + '(1 2 3 4 5))))) ; => (10 15)
(apply + '(1 . 2)) ; error: a list as its last argument

;; A stretch asks again when a pair has changed, or a register holds something else.
(define (first-twice pair)
  (if (eq? (car pair) 'old)
      (begin (set-car! pair 'new) (if (eq? (car pair) 'old) 'stale 'fresh))
      'never))
(define (swapping a b n)
  (cond ((= n 0) (if (null? a) 'empty 'full))
        ((null? a) (swapping b a (- n 1)))
        (else (swapping b a (- n 1)))))
(define (second-empty? items) (and (pair? items) (let ((items (cdr items))) (not (pair? items)))))
(define (times n try) (if (= n 1) (try) (begin (try) (times (- n 1) try))))
(times 500 (lambda () (first-twice (list 'old)))) ; => fresh
(times 500 (lambda () (list (swapping '() '(1) 3) (swapping '() '(1) 4)))) ; => (full empty)
(times 500 (lambda () (list (second-empty? '(1)) (second-empty? '(1 2))))) ; => (#t #f)

;; A short list is built pair by pair, and the heap may fill at any of them.
(define (six n) (list (cons n n) n 'c (list n) (+ n 1) (list n (list n))))
(define (all-whole? n)
  (or (= n 0)
      (and (equal? (six n) `((,n . ,n) ,n c (,n) ,(+ n 1) (,n (,n))))
           (all-whole? (- n 1)))))
(all-whole? 5000) ; => #t
(define (before-and-after x) (list x (begin (set! x 2) x) x))
(often (lambda () (before-and-after 1))) ; => (1 2 2)
(often (lambda () (eq? (list 1) (list 1)))) ; => #f

;; Having met only small integers and pairs, `number?` still knows the other kinds.
(define (kind x) (if (number? x) 'number 'other))
(often (lambda () (list (kind 1) (kind '(1))))) ; => (number other)
(map kind (list 1.5 1/2 (expt 2 80) 'a "a" #\a '() kind))
; => (number number number other other other other other)
