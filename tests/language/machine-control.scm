;;; Going back into a continuation, amb, and processes.

(let ((k #f) (n 0)) (call/cc (lambda (c) (set! k c))) (set! n (+ n 1)) (if (< n 3) (k 0) n)) ; => 3
(define (wound)
  (let ((k #f) (first? #t))
    (dynamic-wind (lambda () (display "in "))
                  (lambda () (call/cc (lambda (c) (set! k c))))
                  (lambda () (display "out")))
    (when first? (set! first? #f) (k 0))))
(wound)                                                 ; prints: in outin out
(let* ((a (amb 1 2 3)) (b (an-integer-between 4 5))) (require (= (+ a b) 8)) (list a b)) ; => (3 5)
(amb)                                                   ; error: exhausted
(let ((n (an-integer-starting-from 1))) (require (distinct? (list n 1 2))) n) ; => 3
(list (xor 1 #f) (xor #f 2) (xor 1 2) (xor #f #f)) ; => (1 2 #f #f)

;; A continuation that was captured before a redefinition sees it.
(define again #f)
(define (step x) (+ x 1))
(define (resume) (step (call/cc (lambda (k) (set! again k) 1))))
(resume)                                                ; => 2
(define (step x) (* x 10))
(again 5)                                               ; => 50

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

;; Code that is hot when tracing begins, and again when it ends.
(define (inner n) (if (= n 0) 0 (inner (- n 1))))
(define (call f n) (list (f n)))
(do ((i 0 (+ i 1))) ((= i 300)) (call inner 0))
(begin (trace inner) (call inner 1)) ; prints: (inner 1)\n(inner 0)\n0\n; 2 calls of inner\n
(begin (untrace inner) (display (call inner 1)))        ; prints: (0)

;; The same, for hot code that assumes nothing, so that only the change of mode can dislodge it.
(define x #t)
(define (read-twice) (let* ((a x) (b x)) (if a b (if b #f #t))))
(define (ask f) (if (f) 'same 'changed))
(for-each (lambda (i) (ask read-twice)) (iota 300))
(define (race)
  (define seen #f)
  (parallel-execute (lambda () (set! seen (ask read-twice))) (lambda () (set! x (not x))))
  seen)
(and (memq 'changed (map (lambda (i) (race)) (iota 100))) #t) ; => #t
(let ((x (an-element-of '(1 2 3)))) (require (even? x)) x) ; => 2

;; Deeper than the plain evaluator goes in the memory that it is given here.
(define (depth n) (if (= n 0) 0 (+ 1 (depth (- n 1)))))
(depth 1000000)                                         ; => 1000000
(define (deep n) (if (= n 0) 0 (+ 1 (call/cc (lambda (k) (deep (- n 1)))))))
(deep 100000)                                           ; => 100000

(begin (trace remainder) (gcd 1 (remainder 7 4)))
; prints: (remainder 7 4)\n3\n; 1 call of remainder\n
(begin (untrace remainder) remainder)                   ; => #[compiled-procedure remainder]

; Coming back into an inner definition assigns its variable, as the environment model has it.
(define again #f)
(define later #f)
(define (twice-defined)
  (define x (call/cc (lambda (k) (set! again k) 1)))
  (if (= x 1) (if (call/cc (lambda (k) (set! later k) #t)) (again 2) x) (later #f)))
(twice-defined)                                         ; => 2

(begin (trace-define (third-of n) (/ n 3)) (third-of 6))
; prints: (third-of 6)\n2\n; 1 call of third-of\n
