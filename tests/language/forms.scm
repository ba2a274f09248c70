;;; Special forms and scope.

(define (f x) (define (g y) (+ x y)) (g 1))
(f 2)                                                   ; => 3
(define ((adder a) b . more) (list a b more))
((adder 1) 2 3)                                         ; => (1 2 (3))
((lambda all all))                                      ; => ()
(let ((x 1) (y 2)) (let ((x y) (y x)) (list x y)))      ; => (2 1)
(let* ((x 1) (x (+ x 1))) x)                            ; => 2
(let loop ((n 3) (acc '())) (if (= n 0) acc (loop (- n 1) (cons n acc)))) ; => (1 2 3)
(let ((loop 5)) (let loop ((n loop)) n))                ; => 5
(letrec ((e? (lambda (n) (or (= n 0) (o? (- n 1))))) (o? (lambda (n) (and (> n 0) (e? (- n 1))))))
  (e? 9))
; => #f
(cond ((assv 2 '((1 . a) (2 . b))) => cdr) (else 'no))  ; => b
(cond (#f 1) ((+ 1 1)))                                 ; => 2
(let ((else #f)) (cond (else 1) (#t 2)))                ; => 2
(case (* 2 3) ((2 3 5) 'prime) ((4 6) 'composite))      ; => composite
(case 'x ((a) 1) (else => list))                        ; => (x)
(list (and) (or) (and 1 2) (or #f 3 (car 0)))           ; => (#t #f 2 3)
(list (when 0 1 2) (unless #f 3))                       ; => (2 3)
(map (lambda (v) (if v 'y 'n)) (list 0 '() "" #f))      ; => (y y y n)
(do ((i 0 (+ i 1)) (fs '() (cons (lambda () i) fs))) ((= i 3) (map (lambda (f) (f)) fs)))
; => (2 1 0)
`(1 ,(+ 1 1) ,@(list 3 4) . ,(+ 2 3))                   ; => (1 2 3 4 . 5)
`#(a ,@(list 1))                                        ; => #(a 1)
`(a `(b ,(c ,(+ 1 2))))                                 ; => (a (quasiquote (b (unquote (c 3)))))
(list 1 #;2 #| 3 #| 4 |# |# [list 5])                   ; => (1 (5))
(list (begin (display 1) 1) (begin (display 2) 2))      ; prints: 12
(define (late) (display "") (define x 1) (define x (+ x 1)) x)
(late)                                                  ; => 2
(define (in-clause n) (cond ((> n 0) (define twice (* 2 n)) twice) (else 0)))
(in-clause 4)                                           ; => 8
(define (constant) '(a))
(eq? (constant) (constant))                             ; => #t
(define (swap a b n) (if (= n 0) (list a b) (swap b a (- n 1))))
(swap 1 2 3)                                            ; => (2 1)
(let ((list 1) (if 2) (delay 3)) (+ list if delay))     ; => 6

;; Tail calls take no space: these calls would not all fit in the tests' memory limit.
(define (spin n a b c d e f g h i j k l m o p q r s t u v w x y z aa bb cc dd ee ff gg hh)
  (cond ((= n 0) 'done)
        (else (and #t
                   (or #f
                       (let ()
                         (apply spin
                                (- n 1)
                                (list a b c d e f g h i j k l m o p q r s t u v w x y z aa bb cc dd
                                      ee ff gg hh))))))))
(apply spin 500000 (iota 33))                          ; => done
(define (nest n x) (if (= n 0) x (nest (- n 1) (list x))))
(equal? (nest 200000 1) (nest 200000 1))                ; => #t
(string-length (string (nest 100000 1)))                ; => 200001

;; Macros are hygienic both ways.
(define-syntax my-or (syntax-rules () ((_) #f) ((_ a b ...) (let ((t a)) (if t t (my-or b ...))))))
(let ((t 5) (if list)) (my-or #f t))                    ; => 5
(define-syntax swap! (syntax-rules () ((_ a b) (let ((tmp a)) (set! a b) (set! b tmp)))))
(let ((tmp 1) (other 2)) (swap! tmp other) (list tmp other)) ; => (2 1)
(let ((x 'outer)) (let-syntax ((m (syntax-rules () ((_) x)))) (let ((x 'inner)) (m)))) ; => outer
(define-syntax table (syntax-rules (is) ((_ (k is v ...) ... last) '((k v ...) ... last))))
(table (a is 1 2) (b is) end)                           ; => ((a 1 2) (b) end)
(table (a was 1) end)                                   ; error: does not match ... table
(define-syntax definer
  (syntax-rules ()
    ((_ name) (define-syntax name (syntax-rules () ((_ x (... ...)) (list x (... ...))))))))
(definer gather)
(gather 1 2)                                            ; => (1 2)
(define (uses-local-macro)
  (define-syntax two (syntax-rules () ((_ a b) (begin (define a 1) (define b 2)))))
  (two p q)
  (+ p q))
(uses-local-macro)                                      ; => 3
(define-record-type point (make-point x y) point? (x point-x) (y point-y set-point-y!))
(let ((p (make-point 1 2))) (set-point-y! p 5) (list (point? p) (point? 1) (point-x p) (point-y p)))
; => (#t #f 1 5)
(point-x 'no)                                           ; error: a record ... no ... @(point-x 'no)@

;; A macro may define something in a clause, whatever it is called.
(define-syntax-rule (name-it x value) (define x value))
((lambda () (when #t (name-it y 3) (* y y)))) ; => 9
