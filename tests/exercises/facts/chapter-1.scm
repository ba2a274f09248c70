;;; What the worked answers of chapter 1 state, beyond what they show themselves.

;;; 1.1
(list a b) ; => (3 4)

;;; 1.5
(load-section "4.2")
(interpret '(begin (define (p) (p)) ((lambda (x y) (if (= x 0) 0 y)) 0 (p)))) ; => 0

;;; 1.7
(define (texts guess x)
  (if (< (abs (- (square guess) x)) .001) guess (texts (improve guess x) x)))
(/ (round (* 1000 (texts 1. .0001))) 1000) ; => .032
(value-or-never texts (texts 1. 1e13)) ; => never

;;; 1.13
(every (lambda (n) (< (abs (- (fib n) (/ (expt phi n) (sqrt 5)))) 1/2)) (iota 25)) ; => #t

;;; 1.14
(calls-of cc (count-change 11)) ; => 55
(map (lambda (n) (- (depth-of cc (count-change n)) n)) '(20 40 80)) ; => (5 5 5)
;; The calls are counted by their recurrence, since there are too many to make.
(define (calls amount)
  (define counts (make-vector (+ amount 1) 1))
  (do ((kinds 1 (+ kinds 1))) ((> kinds 5) (vector-ref counts amount))
    (do ((n 1 (+ n 1))) ((> n amount))
      (let ((rest (- n (first-denomination kinds))))
        (vector-set! counts
                     n
                     (+ 1 (vector-ref counts n) (if (< rest 0) 1 (vector-ref counts rest))))))))
(= (calls 100) (calls-of cc (count-change 100))) ; => #t
(degree calls 20000) ; => 5

;;; 1.15
(map (lambda (k) (/ (round (/ 1215 (expt 3 k))) 100.)) '(0 1 2 3 4 5))
; => (12.15 4.05 1.35 .45 .15 .05)
(map (lambda (k) (calls-of p (sine (expt 3 k)))) '(10 20 30)) ; => (13 23 33)
(map (lambda (k) (depth-of sine (sine (expt 3 k)))) '(10 20 30)) ; => (14 24 34)

;;; 1.20
(define (costs a b n) (if (= n 0) '() (cons (+ 1 a b) (costs b (+ 1 a b) (- n 1)))))
(list (costs 0 0 4) (apply + (costs 0 0 4))) ; => ((1 2 4 7) 14)
(list (remainder 206 40) (remainder 40 6) (remainder 6 4) (remainder 4 2)) ; => (6 4 2 0)

;;; 1.22
(define (three-above n) (take (filter prime? (iota 100 n)) 3))
(append-map three-above '(1000 10000)) ; => (1009 1013 1019 10007 10009 10037)
(append-map three-above '(100000 1000000)) ; => (100003 100019 100043 1000003 1000033 1000037)
(round (* 10 (sqrt 10))) ; => 32.

;;; 1.23
(calls-of divides? (smallest-divisor 1000003)) ; => 500
(fluid-let ((next inc)) (calls-of divides? (smallest-divisor 1000003))) ; => 999

;;; 1.24
(map (lambda (n) (calls-of expmod (fermat-test n))) '(1009 1000003)) ; => (11 21)

;;; 1.25
(string-length (number->string (expt 12345 100003))) ; => 409162

;;; 1.26
(map (lambda (n) (calls-of slow-expmod (slow-expmod 2 n 5))) '(64 128 256)) ; => (191 383 767)
(map (lambda (n) (calls-of expmod (expmod 2 n 5))) '(64 128 256)) ; => (8 9 10)

;;; 1.27
(every (lambda (n) (and (passes-fermat? n) (not (prime? n)))) '(2465 2821 6601)) ; => #t

;;; 1.34
(f f) ; error: 2

;;; 1.36
(map (lambda (f) (length (printed-by (fixed-point f 2.)))) (list toward-solution damped))
; => (34 9)
(/ (round (* 10000 (fixed-point damped 2.))) 10000) ; => 4.5555

;;; 1.37
(round (* 10000 (/ 2 (+ 1 (sqrt 5))))) ; => 6180.
(find (lambda (k) (= (rounded k) 6180)) (iota 20 1)) ; => 10

;;; 1.45
;; Near the root, each step multiplies the error by 1 - n / 2^k, which must be above -1.
(define (highest-degree k)
  (- (find (lambda (n) (<= (- 1 (/ n (expt 2 k))) -1)) (iota 40 2)) 1))
(map highest-degree '(1 2 3)) ; => (3 7 15)
(map dampings '(3 4 7 8 15 16)) ; => (1 2 2 3 3 4)
(map (lambda (n) (round (nth-root (expt 2 n) n))) '(3 7 15 16)) ; => (2. 2. 2. 2.)
