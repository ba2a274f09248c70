;;; 3.1
(define ((make-accumulator sum) x) (set! sum (+ sum x)) sum)
;; wrong: (set! sum (+ sum x)) sum => (+ sum x) => not kept

;;; 3.2
(define (make-monitored f)
  (let ((n 0))
    (lambda (x) (case x ((how-many-calls?) n) ((reset-count) (set! n 0)) (else (set! n (+ n 1)) (f x))))))
;; wrong: (set! n 0) => 0

;;; 3.3
(define (((make-account balance secret) given op) amount)
  (cond ((eq? given secret) (set! balance ((if (eq? op 'deposit) + -) balance amount)) balance)
        (else "Incorrect password")))
;; wrong: (eq? given secret) => given => wrong password is accepted

;;; 3.4
(define (make-account balance secret)
  (define misses 0)
  (lambda (given op)
    (lambda (amount)
      (set! misses (if (eq? given secret) 0 (+ misses 1)))
      (cond ((> misses 7) (call-the-cops))
            ((> misses 0) "Incorrect password")
            (else (set! balance ((if (eq? op 'deposit) + -) balance amount)) balance)))))
;; wrong: secret) 0 => secret) (if (> misses 0) (- misses .5) 0) => start the count again

;;; 3.5
(define (estimate-integral p x1 x2 y1 y2 n)
  (* (- x2 x1) (- y2 y1) (monte-carlo n (lambda () (p (random-in-range x1 x2) (random-in-range y1 y2))))))
;; wrong: (- x2 x1) (- y2 y1) => 1 => area of the rectangle

;;; 3.6
(define rand
  (let ((x random-init))
    (lambda (op) (if (eq? op 'reset) (lambda (new) (set! x new)) (begin (set! x (rand-update x)) x)))))
;; wrong: (set! x new) => (set! x random-init)

;;; 3.7
(define (make-joint account old new) (lambda (given op) (account (and (eq? given new) old) op)))
;; wrong: (and (eq? given new) old) => old

;;; 3.17
(define (count-pairs x)
  (define seen '())
  (let walk ((x x))
    (cond ((or (not (pair? x)) (memq x seen)) 0) (else (set! seen (cons x seen)) (+ 1 (walk (car x)) (walk (cdr x)))))))
;; wrong: memq => member
;; wrong: (define (count-pairs x) => (define seen '()) (define (count-pairs x) #; => remembered

;;; 3.18
(define (endless? x) (let walk ((x x) (seen '())) (and (pair? x) (or (memq x seen) (walk (cdr x) (cons x seen))))))
;; wrong: (memq x seen) (walk (cdr x) (cons x => (memq (car x) seen) (walk (cdr x) (cons (car x)

;;; 3.19
(define (has-loop? x)
  (let race ((slow x) (fast (cdr x)) (seen #f))
    (and (pair? fast) (pair? (cdr fast)) (or (eq? slow fast) (race (cdr slow) (cddr fast) (and seen (cons slow seen)))))))
;; wrong: (seen #f) => (seen '()) => space should not grow

;;; 3.21
(define (print-queue q) (display (front-ptr q)))
;; wrong: (front-ptr q) => q

;;; 3.22
(define (make-queue)
  (let ((items '()))
    (lambda (m)
      (case m
        ((insert!) (lambda (x) (set! items (append items (list x)))))
        ((delete!) (set! items (cdr items)))
        ((front) (car items))
        ((empty?) (null? items))
        (else (error "unknown"))))))
;; wrong: (append items (list x)) => (cons x items)

;;; 3.23
(define (make-deque) (vector 500 500 (make-vector 1000)))
(define (empty-deque? d) (= (vector-ref d 0) (vector-ref d 1)))
(define (move! d end by) (vector-set! d end (+ (vector-ref d end) by)))
(define (front-deque d) (vector-ref (vector-ref d 2) (vector-ref d 0)))
(define (rear-deque d) (vector-ref (vector-ref d 2) (- (vector-ref d 1) 1)))
(define (front-insert-deque! d x) (move! d 0 -1) (vector-set! (vector-ref d 2) (vector-ref d 0) x))
(define (rear-insert-deque! d x) (vector-set! (vector-ref d 2) (vector-ref d 1) x) (move! d 1 1))
(define (front-delete-deque! d) (move! d 0 1))
(define (rear-delete-deque! d) (move! d 1 -1))
;; wrong: (move! d 1 -1) => (iota (- (vector-ref d 1) (vector-ref d 0))) (move! d 1 -1) => should not grow

;;; 3.24
(define (make-table same?)
  (define entries '())
  (lambda (m)
    (case m
      ((insert-proc!) (lambda (a b v) (set! entries (cons (list a b v) entries))))
      (else (lambda (a b) (any (lambda (e) (and (same? a (car e)) (same? b (cadr e)) (caddr e))) entries))))))
;; wrong: (same? b => (equal? b

;;; 3.25
(define (lookup keys t) (cond ((assoc keys (cdr t)) => cdr) (else #f)))
(define (insert! keys v t) (set-cdr! t (cons (cons keys v) (cdr t))))
;; wrong: assoc => assq

;;; 3.28
(define (or-gate a b out)
  (define (act) (let ((v (if (= 0 (get-signal a) (get-signal b)) 0 1))) (after-delay or-gate-delay (lambda () (set-signal! out v)))))
  (add-action! a act)
  (add-action! b act))
;; wrong: (add-action! b act) => 'ok

;;; 3.29
(define (or-gate a b out)
  (let ((c (make-wire)) (d (make-wire)) (e (make-wire)))
    (inverter a c) (inverter b d) (and-gate c d e) (inverter e out)))
;; wrong: (and-gate c d e) => (and-gate a b e)

;;; 3.30
(define (ripple-carry-adder as bs ss c)
  (unless (null? as)
    (let ((lower (make-wire)))
      (full-adder (car as) (car bs) lower (car ss) c)
      (ripple-carry-adder (cdr as) (cdr bs) (cdr ss) lower))))
;; wrong: (cdr ss) lower => (cdr ss) (make-wire)

;;; 3.33
(define (averager a b c)
  (let ((sum (make-connector)) (two (make-connector))) (adder a b sum) (multiplier two c sum) (constant 2 two)))
;; wrong: two c sum => two sum c

;;; 3.35
(define (squarer a b)
  (define (me request)
    (when (eq? request 'I-lost-my-value) (forget-value! a me) (forget-value! b me))
    (cond ((has-value? b) (set-value! a (sqrt (get-value b)) me))
          ((has-value? a) (set-value! b (square (get-value a)) me))))
  (connect a me)
  (connect b me))
;; wrong: (forget-value! b me) => 0

;;; 3.37
(define (via build) (let ((z (make-connector))) (build z) z))
(define (c- x y) (via (lambda (z) (adder z y x))))
(define (c* x y) (via (lambda (z) (multiplier x y z))))
(define (c/ x y) (via (lambda (z) (multiplier z y x))))
(define (cv n) (via (lambda (z) (constant n z))))
;; wrong: adder z y x => adder z x y

;;; 3.50
(define (stream-map f . ss)
  (if (stream-null? (car ss))
      the-empty-stream
      (cons-stream (apply f (map stream-car ss)) (apply stream-map f (map stream-cdr ss)))))
;; wrong: (cons-stream => (cons => out of steps

;;; 3.54
(define (mul-streams a b) (stream-map * a b))
(define factorials (cons-stream 1 (mul-streams factorials (stream-cdr integers))))
;; wrong: (stream-cdr integers) => integers => factorial of 1

;;; 3.55
(define (partial-sums s) (cons-stream (stream-car s) (add-streams (partial-sums s) (stream-cdr s))))
;; wrong: (stream-cdr s) => s

;;; 3.56
(define S (cons-stream 1 (merge (scale-stream S 2) (merge (scale-stream S 3) (scale-stream S 5)))))
;; wrong: (scale-stream S 5) => (scale-stream integers 7)

;;; 3.59
(define (integrate-series s) (stream-map / s integers))
(define cosine-series (cons-stream 1 (integrate-series (scale-stream sine-series -1))))
(define sine-series (cons-stream 0 (integrate-series cosine-series)))
;; wrong: -1 => 1 => negative of the sine

;;; 3.60
(define (mul-series a b)
  (cons-stream (* (stream-car a) (stream-car b))
               (add-streams (scale-stream (stream-cdr b) (stream-car a)) (mul-series (stream-cdr a) b))))
;; wrong: (stream-cdr a) b => (stream-cdr a) (stream-cdr b)

;;; 3.61
(define (invert-series s) (cons-stream 1 (scale-stream (mul-series (stream-cdr s) (invert-series s)) -1)))
;; wrong: -1 => 1

;;; 3.62
(define (div-series a b)
  (let ((c (/ (stream-car b)))) (scale-stream (mul-series a (invert-unit-series (scale-stream b c))) c)))
;; wrong: (scale-stream b c) => b

;;; 3.64
(define (stream-limit s t)
  (if (< (abs (- (stream-ref s 0) (stream-ref s 1))) t) (stream-ref s 1) (stream-limit (stream-cdr s) t)))
;; wrong: t) (stream-ref s 1) => t) (stream-ref s 0) => first of the two

;;; 3.65
(define (terms n) (cons-stream (/ 1. n) (stream-map - (terms (+ n 1)))))
(define ln2 (partial-sums (terms 1)))
;; wrong: (+ n 1) => (+ n 2)

;;; 3.67
(define (pairs s t)
  (cons-stream (list (stream-car s) (stream-car t))
               (interleave (stream-map (lambda (x) (list (stream-car s) x)) (stream-cdr t)) (pairs (stream-cdr s) t))))
;; wrong: (stream-cdr s) t) => (stream-cdr s) (stream-cdr t))

;;; 3.69
(define (triples s t u)
  (cons-stream (map stream-car (list s t u))
               (interleave (stream-map (lambda (p) (cons (stream-car s) p)) (stream-cdr (pairs t u)))
                           (triples (stream-cdr s) (stream-cdr t) (stream-cdr u)))))
;; wrong: (stream-cdr (pairs t u)) => (pairs t u)

;;; 3.70
(define (merge-weighted a b w)
  (if (<= (w (stream-car a)) (w (stream-car b)))
      (cons-stream (stream-car a) (merge-weighted (stream-cdr a) b w))
      (merge-weighted b a w)))
(define (weighted-pairs s t w)
  (cons-stream (list (stream-car s) (stream-car t))
               (merge-weighted (stream-map (lambda (x) (list (stream-car s) x)) (stream-cdr t))
                               (weighted-pairs (stream-cdr s) (stream-cdr t) w)
                               w)))
;; wrong: (stream-cdr a) b w => (stream-cdr a) (if (= (w (stream-car a)) (w (stream-car b))) (stream-cdr b) b) w => is dropped

;;; 3.71
(define (weigh p) (apply + (map cube p)))
(define weights (stream-map weigh (weighted-pairs integers integers weigh)))
(define ramanujans (stream-filter values (stream-map (lambda (a b) (and (= a b) a)) weights (stream-cdr weights))))
;; wrong: (= a b) => (<= (- b a) 1)

;;; 3.72
(define (weigh p) (apply + (map square p)))
(define weights (stream-map weigh (weighted-pairs integers integers weigh)))
(define (sum-of-squares) (stream-filter values (stream-map (lambda (a b) (and (= a b) a)) weights (stream-tail weights 2))))
;; wrong: weights 2 => weights 1

;;; 3.73
(define ((RC R C dt) i v0) (add-streams (scale-stream i R) (integral (scale-stream i (/ C)) v0 dt)))
;; wrong: (/ C) => C

;;; 3.74
(define zero-crossings (stream-map sign-change-detector sense-data (cons-stream 0 sense-data)))
;; wrong: sense-data (cons-stream 0 sense-data) => (cons-stream 0 sense-data) sense-data => exchanged

;;; 3.75
(define (make-zero-crossings s value mean)
  (let ((now (average (stream-car s) value)))
    (cons-stream (sign-change-detector now mean) (make-zero-crossings (stream-cdr s) (stream-car s) now))))
;; wrong: (stream-car s) now => now now

;;; 3.76
(define (smooth s) (stream-map average s (stream-cdr s)))
;; wrong: average => +

;;; 3.77
(define (integral later start dt)
  (cons-stream start (let ((s (force later))) (integral (delay (stream-cdr s)) (+ start (* dt (stream-car s))) dt))))
;; wrong: (* dt (stream-car s)) => (stream-car s)

;;; 3.78
(define (solve-2nd a b dt y0 dy0)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay (add-streams (scale-stream dy a) (scale-stream y b))) dy0 dt))
  y)
;; wrong: dy a) (scale-stream y b => dy b) (scale-stream y a

;;; 3.79
(define (solve-2nd f y0 dy0 dt)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay (stream-map f dy y)) dy0 dt))
  y)
;; wrong: f dy y => f y y

;;; 3.80
(define ((RLC R L C dt) v0 i0)
  (define v (integral (delay (scale-stream i (/ -1 C))) v0 dt))
  (define i (integral (delay (add-streams (scale-stream v (/ L)) (scale-stream i (- (/ R L))))) i0 dt))
  (cons v i))
;; wrong: (/ -1 C) => (/ C)

;;; 3.82
(define (estimate-integral p x1 x2 y1 y2)
  (define (trials) (cons-stream (p (random-in-range x1 x2) (random-in-range y1 y2)) (trials)))
  (scale-stream (monte-carlo (trials) 0 0) (* (- x2 x1) (- y2 y1))))
;; wrong: (random-in-range y1 y2) => (random y2)
