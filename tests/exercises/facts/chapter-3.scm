;;; What the worked answers of chapter 3 state, beyond what they show themselves.

;;; 3.5
(< 3.1 (estimate-pi 100000) 3.2) ; => #t

;;; 3.9
(list (calls-of factorial (factorial 6)) (calls-of fact-iter (factorial-iterative 6))) ; => (6 7)

;;; 3.25
(define t (make-table))
(insert! '(a) 1 t)
(insert! '(a b) 2 t)
(list (lookup '(a) t) (lookup '(a b) t)) ; => (1 2)

;;; 3.27
(calls-of memo-fib (memo-fib 60)) ; => 61
(calls-of memo-fib (memo-fib 120)) ; => 121

;;; 3.29
(let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
  (or-gate a b out)
  (propagate)
  (let ((start (current-time the-agenda)))
    (set-signal! a 1)
    (propagate)
    (= (- (current-time the-agenda) start) (+ and-gate-delay (* 2 inverter-delay))))) ; => #t

;;; 3.30
(define (wires n) (map (lambda (k) (make-wire)) (iota n)))
(let ((as (wires 4)) (bs (wires 4)) (carry (make-wire)) (changed 0))
  (define half (+ (max or-gate-delay (+ and-gate-delay inverter-delay)) and-gate-delay))
  (ripple-carry-adder as bs (wires 4) carry)
  (for-each (lambda (a) (set-signal! a 1)) as)
  (propagate)
  (add-action! carry (lambda () (set! changed (current-time the-agenda))))
  (let ((start (current-time the-agenda)))
    (set-signal! (last bs) 1)
    (propagate)
    (= (- changed start) (* 4 (+ half and-gate-delay or-gate-delay))))) ; => #t

;;; 3.38
(and (memv 110 (in-many-runs (final-balance))) #t) ; => #t

;;; 3.39
(in-many-runs (final-x)) ; => (11 100 101 121)
(memv 110 (in-many-runs (final-x))) ; => #f

;;; 3.40
(in-many-runs (final-x identity)) ; => (100 1000 10000 100000 1000000)
(in-many-runs (final-x (make-serializer))) ; => (1000000)

;;; 3.41
(in-many-runs (balance-seen-during-a-deposit)) ; => (100 110)

;;; 3.42
(in-many-runs (balance-after-two-deposits)) ; => (103)

;;; 3.43
(define (sums protect) (in-many-runs (apply + (balances-after-two-exchanges exchange protect))))
(sums with-serialized-transactions) ; => (60)
(and (memv 50 (sums identity)) #t) ; => #t
(last (in-many-runs (car (balances-after-two-exchanges exchange with-serialized-transactions))))
; => 40
(in-many-runs (apply * (balances-after-two-exchanges serialized-exchange identity))) ; => (6000)

;;; 3.44
(in-many-runs
 (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
   (parallel-execute (lambda () (transfer a b 5)) (lambda () (transfer b a 1)))
   (+ (* 100 (a 'balance)) (b 'balance)))) ; => (624)

;;; 3.45
(serialized-exchange (make-louis-account 10) (make-louis-account 20)) ; error: deadlock

;;; 3.46
(in-many-runs (processes-that-acquire)) ; => (1 2)

;;; 3.52
(printed-by (experiment)) ; => (136 10 15 45 55 105 120 190 210)
(set! delay-remembers? #f)
(printed-by (experiment)) ; => (162 15 180 230 305)
(experiment) ; => (1 6 15 162 362)

;;; 3.57
(set! delay-remembers? #f)
(map (lambda (n) (calls-of add (stream-ref (make-fibs) n))) '(10 20)) ; => (221 28635)

;;; 3.63
(define (improvements make) (calls-of sqrt-improve (stream-ref (make 2) 10)))
(map improvements (list sqrt-stream louis-sqrt-stream)) ; => (10 55)
(set! delay-remembers? #f)
(map improvements (list sqrt-stream louis-sqrt-stream)) ; => (55 55)
