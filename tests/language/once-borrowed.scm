;;; Names and forms borrowed from MIT Scheme, and the book's procedures that use the student's.

(define (scale x #!optional by . more) (if (default-object? by) x (* x by)))
(list (scale 2) (scale 2 3) (default-object? #f))       ; => (2 6 #f)
(define (f (car x)) x)                                  ; error: needs a name here
(define table (make-equal-hash-table))
(hash-table-update!/default table 'a list car)
(hash-table-ref table 'a (lambda () 'none) length)      ; => 1
(hash-table-ref table 'b (lambda () 'none) length)      ; => none
(let ((items (list 1 2))) (list-set! items 1 'b) items) ; => (1 b)
(list (del-assq 'a '((a . 1) (b . 2))) (list-index = '(1 2 3) '(3 2)) (delete 2 '(1 2 3) <))
; => (((b . 2)) 1 (1 2))
(list (string-search-forward "a" "bana" 2) (string-copy "abc" 1 2)) ; => (3 "b")
(list (del-assv 1 '((1) (2))) (del-assoc '(1) '(((1)))) (truncate->exact 2.5)) ; => (((2)) () 2)
(list (vector-head #(1 2) 1) (vector-tail #(1 2) 1) (eq? 'a (string->uninterned-symbol "a")))
; => (#(1) #(2) #f)
(begin (hash-table-walk table (lambda (k v) (display k))) (hash-table-clear! table)) ; prints: a
(list (hash-table-size table) (hash-table-size (make-string-hash-table)) (without-interrupts list))
; => (0 0 ())
(> (get-universal-time) (current-seconds))              ; => #t
(make-cell 1)                                           ; error: MIT Scheme has `make-cell`

(let ((unquote 1) (unquote-splicing 2)) `(,a ,@b))      ; => ((unquote a) (unquote-splicing b))
(let ((... 1)) (let-syntax ((m (syntax-rules () ((_ x ...) 'two) ((_ . r) 'any)))) (m 1 2 3)))
; => any
(let ((m list)) (let-syntax ((m (syntax-rules () ((_) 1)))) (define inner (m))) (m inner)) ; => (1)
(letrec-syntax ((one (syntax-rules () ((_) 1)))) (define (outer) (one)))
(outer)                                                 ; => 1
(one)                                                   ; error: `one` is not defined
(let ((x 1)) (let-syntax () (define x 2) #f) x)         ; => 1

(define unit (make-frame zero-vector (make-vect 1 0) (make-vect 0 1)))
(list (vect? zero-vector)
      (segment? (make-segment zero-vector zero-vector))
      (frame? unit)
      (frame? 1)) ; => (#t #t #t #f)
((make-relative-frame (make-vect 1 0) zero-vector (make-vect 1 1)) unit)
; => ((1 . 0) (-1 . 0) (0 . 1))
((above3 white (vects->painter (list zero-vector (make-vect 1 1))) white) unit)
; prints: line from (0, 1/3) to (1, 2/3)\n
(define (drawn painter) (with-output-to-string (lambda () (painter unit))))
(list (equal? (drawn black) (drawn (number->painter 0))) (equal? (drawn gray) (drawn black)))
; => (#t #f)
(drawn (procedure->painter (lambda (x y) 255)))         ; => ""

(define (smallest-divisor n) n)
(prime? 4)                                              ; => #t
(define (type-tag x) (if (number? x) 'number (car x)))
(define (contents x) x)
(put 'add '(number number) +)
(apply-generic 'add 1 2)                                ; => 3
(define (up-split painter n) (display "up") painter)
(define (below bottom top) (display "b") bottom)
(void (corner-split wave 1))                            ; prints: upbb
(void (square-limit wave 0))                            ; prints: b

(define (abs x) 'mine)
(list ((access abs system-global-environment) -3) ((access abs user-initial-environment) -3))
; => (3 mine)
(import (srfi 216))
(pp (map (lambda (i) (iota 20 i)) '(10 30)))
; prints: ((10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29)\n (30 31 32 33 34 35 36 37
;   38 39 40 41 42 43 44 45 46 47 48 49))\n
