;;; 3.1 worked
;; wrong: (set! sum (+ sum amount)) sum => (+ sum amount) => the sum is not kept from one call to
;;     the next

;;; 3.1 another
(define ((make-accumulator sum) x) (set! sum (+ sum x)) sum)
;; wrong: (set! sum (+ sum x)) sum => (+ sum x) => not kept
;; wrong: (define ((make-accumulator sum) x) => (define sum 0) (define (make-accumulator n) (set!
;;     sum n) add) (define (add x) => share one sum

;;; 3.2 worked
;; wrong: (set! calls 0) => calls => gave 3, but should give 0

;;; 3.2 another
(define (make-monitored f)
  (let ((n 0))
    (lambda (x)
      (case x ((how-many-calls?) n) ((reset-count) (set! n 0)) (else (set! n (+ n 1)) (f x))))))
;; wrong: (set! n 0) => 0 => gave 3, but should give 0

;;; 3.3 worked
;; wrong: (not (eq? given password)) => false => a wrong password is accepted

;;; 3.3 another
(define (((make-account balance secret) given op) amount)
  (cond ((eq? given secret) (set! balance ((if (eq? op 'deposit) + -) balance amount)) balance)
        (else "Incorrect password")))
;; wrong: (eq? given secret) => given => wrong password is accepted

;;; 3.4 worked
;; wrong: (> misses 7) => (>= misses 7) => `call-the-cops` was called at wrong password number 7,
;;     and should

;;; 3.4 another
(define (make-account balance secret)
  (define misses 0)
  (lambda (given op)
    (lambda (amount)
      (set! misses (if (eq? given secret) 0 (+ misses 1)))
      (cond ((> misses 7) (call-the-cops))
            ((not (eq? given secret)) "Incorrect password")
            (else (set! balance ((if (eq? op 'deposit) + -) balance amount)) balance)))))
;; wrong: secret) 0 => secret) misses => start the count again
;; wrong: ((not (eq? given secret)) "Incorrect password") => (#f 0) => wrong password is accepted
;; wrong: (> misses 7) => (> misses 6) => at wrong password number 7
;; wrong: (> misses 7) => (> misses 8) => had not been called

;;; 3.5 worked
;; wrong: (- x2 x1) (- y2 y1) => 1 => the fraction is not multiplied by the area of the rectangle

;;; 3.5 another
(define (estimate-integral p x1 x2 y1 y2 n)
  (* (- x2 x1)
     (- y2 y1)
     (monte-carlo n (lambda () (p (random-in-range x1 x2) (random-in-range y1 y2))))))
;; wrong: (- x2 x1) (- y2 y1) => 1 => area of the rectangle

;;; 3.6 worked
;; wrong: (set! state value) => value => should be true, but is not: rand generates the same numbers
;;     after a

;;; 3.6 another
(define rand
  (let ((x random-init))
    (lambda (op)
      (if (eq? op 'reset) (lambda (new) (set! x new)) (begin (set! x (rand-update x)) x)))))
;; wrong: (set! x new) => (set! x random-init) => this is true, but should not be: rand generates
;;     the same numbers

;;; 3.7 worked
;; wrong: (eq? given new-password) => true => gave 98, but should give 99

;;; 3.7 another
(load "ex3.3.scm")
(define (make-joint account old new) (lambda (given op) (account (and (eq? given new) old) op)))
;; wrong: (and (eq? given new) old) => old => gave 98, but should give 99
;; wrong: (account (and (eq? given new) old) op) => (account (and (eq? given new) 'first) op) =>
;;     without the password

;;; 3.8 worked
;; wrong: (set! before x) => x => the sum of (f 1) and then (f 0), with a new f, should be 1, and
;;     not 0

;;; 3.8 another
(define f (let ((product 1)) (lambda (x) (set! product (* product x)) product)))
;; wrong: (* product x) => x => the sum of (f 0) and then (f 1), with a new f, should be 0, and not
;;     1

;;; 3.12 worked
;; wrong: after-append! '(b c d) => after-append! '(b) => for `after-append!` you predict (b), but
;;     that is not what happens

;;; 3.13 worked
;; wrong: result 'never => result '(c) => for `result` you predict (c), but that is not what happens

;;; 3.14 worked
;; wrong: v-afterwards '(a) => v-afterwards '(a b c d) => for `v-afterwards` you predict (a b c d),
;;     but that is not what happens

;;; 3.15 worked
;; wrong: '((wow b) wow b) => '((wow b) a b) => for `z1-afterwards` you predict ((wow b) a b), but
;;     that is not what

;;; 3.16 worked
;; wrong: (list last last) => (cons last last) => the number of pairs in counted-as-4 should be 3,
;;     and not 2

;;; 3.17 worked
;; wrong: (set! seen (cons x seen)) => seen => a pair that is shared is counted each time that it is
;;     reached

;;; 3.17 another
(define (count-pairs x)
  (define seen '())
  (let walk ((x x))
    (cond ((or (not (pair? x)) (memq x seen)) 0)
          (else (set! seen (cons x seen)) (+ 1 (walk (car x)) (walk (cdr x)))))))
;; wrong: memq => member => gave 3, but should give 4
;; wrong: (define (count-pairs x) => (define seen '()) (define (count-pairs x) #; => remembered
;; wrong: (or (not (pair? x)) (memq x seen)) => (not (pair? x)) => counted each time

;;; 3.18 worked
;; wrong: (memq here passed) => (memq (car here) (map car passed)) => (cycle? (make-list 2 'a)) gave
;;     #t, but should give #f

;;; 3.18 another
(define (endless? x)
  (let walk ((x x) (seen '())) (and (pair? x) (or (memq x seen) (walk (cdr x) (cons x seen))))))
;; unclear: (memq x seen) (walk (cdr x) (cons x => (memq (car x) seen) (walk (cdr x) (cons (car x)
;;     => gave (a), but should give #f

;;; 3.19 worked
;; limit: (race (cdr slow) (cddr fast)) => (race slow (cddr fast)) => in (cycle? (let ((x (make-list
;;     2 'a))) (set-cdr! (last-pair x)

;;; 3.19 another
(define (has-loop? x)
  (let race ((slow x) (fast (cdr x)) (seen #f))
    (and (pair? fast)
         (pair? (cdr fast))
         (or (eq? slow fast) (race (cdr slow) (cddr fast) (and seen (cons slow seen)))))))
;; unclear: (seen #f) => (seen '()) => space should not grow

;;; 3.21 worked
;; wrong: (display (front-ptr queue)) => (display queue) => should be (8 9), and not (8 9 9)

;;; 3.21 another
(define (print-queue q) (display (front-ptr q)))
;; wrong: (front-ptr q) => q => should be (8 9), and not (8 9 9)

;;; 3.22 worked
;; error: (set-cdr! rear new-pair) => (set! front new-pair) => in finding the front of a new queue,
;;     after the steps ((insert 1)

;;; 3.22 another
(define (make-queue)
  (let ((items '()))
    (lambda (m)
      (case m
        ((insert!) (lambda (x) (set! items (append items (list x)))))
        ((delete!) (set! items (cdr items)))
        ((front) (car items))
        ((empty?) (null? items))
        (else (error "unknown"))))))
;; unclear: (append items (list x)) => (cons x items) => should be 1, and not 10

;;; 3.23 worked
;; wrong: (unlink! (end-node before d)) => (unlink! (end-node after d)) => gave (2 3), but should
;;     give (1 2)

;;; 3.23 another
(define (make-deque) (vector 500 500 (make-vector 1000)))
(define (empty-deque? d) (= (vector-ref d 0) (vector-ref d 1)))
(define (move! d end by) (vector-set! d end (+ (vector-ref d end) by)))
(define (front-deque d) (vector-ref (vector-ref d 2) (vector-ref d 0)))
(define (rear-deque d) (vector-ref (vector-ref d 2) (- (vector-ref d 1) 1)))
(define (front-insert-deque! d x) (move! d 0 -1) (vector-set! (vector-ref d 2) (vector-ref d 0) x))
(define (rear-insert-deque! d x) (vector-set! (vector-ref d 2) (vector-ref d 1) x) (move! d 1 1))
(define (front-delete-deque! d) (move! d 0 1))
(define (rear-delete-deque! d) (move! d 1 -1))
;; wrong: (move! d 1 -1) => (iota (- (vector-ref d 1) (vector-ref d 0))) (move! d 1 -1) => should
;;     not grow

;;; 3.24 worked
;; wrong: (same-key? key (caar records)) => (equal? key (caar records)) => should be b, and not #f

;;; 3.24 another
(define (make-table same?)
  (define entries '())
  (lambda (m)
    (case m
      ((insert-proc!) (lambda (a b v) (set! entries (cons (list a b v) entries))))
      (else (lambda (a b)
              (any (lambda (e) (and (same? a (car e)) (same? b (cadr e)) (caddr e))) entries))))))
;; wrong: (same? b => (equal? b => should be b, and not #f

;;; 3.25 worked
;; wrong: (record-for! (car keys) table) => table => should be 1, and not #f

;;; 3.25 another
(define (lookup keys t) (cond ((assoc keys (cdr t)) => cdr) (else #f)))
(define (insert! keys v t) (set-cdr! t (cons (cons keys v) (cdr t))))
;; unclear: assoc => assq => should be 1, and not #f

;;; 3.26 worked
;; wrong: (set-cdr! (car node) value) => node => should be 11, and not 10

;;; 3.26 another
(define (make-table) (list #f))
(define (place key table)
  (cond ((or (not (car table)) (= key (caar table))) table)
        (else (place key ((if (< key (caar table)) cadr caddr) table)))))
(define (lookup key table) (let ((record (car (place key table)))) (and record (cdr record))))
(define (insert! key value table)
  (let ((node (place key table)))
    (if (null? (cdr node)) (set-cdr! node (list (make-table) (make-table))))
    (set-car! node (cons key value))))
;; unclear: cadr caddr => cadr cadr => logarithmic

;;; 3.28 worked
;; wrong: (add-action! b react) => b => should be 1, and not 0

;;; 3.28 another
(define (or-gate a b out)
  (define (act)
    (let ((v (if (= 0 (get-signal a) (get-signal b)) 0 1)))
      (after-delay or-gate-delay (lambda () (set-signal! out v)))))
  (add-action! a act)
  (add-action! b act))
;; wrong: (add-action! b act) => 'ok => should be 1, and not 0

;;; 3.29 worked
;; wrong: (inverter b not-b) => (inverter a not-b) => should be 1, and not 0

;;; 3.29 another
(define (or-gate a b out)
  (let ((c (make-wire)) (d (make-wire)) (e (make-wire)))
    (inverter a c) (inverter b d) (and-gate c d e) (inverter e out)))
;; wrong: (and-gate c d e) => (and-gate a b e) => should be 0, and not 1

;;; 3.30 worked
;; wrong: (cdr sums) carry-in) => (cdr sums) (make-wire)) => the sum of 3 and 1 on an adder of 3
;;     bits should be 4, and not 2

;;; 3.30 another
(define (ripple-carry-adder as bs ss c)
  (unless (null? as)
    (let ((lower (make-wire)))
      (full-adder (car as) (car bs) lower (car ss) c)
      (ripple-carry-adder (cdr as) (cdr bs) (cdr ss) lower))))
;; wrong: (cdr ss) lower => (cdr ss) (make-wire) => the sum of 3 and 1 on an adder of 3 bits should
;;     be 4, and not 2

;;; 3.33 worked
;; wrong: (constant 2 two) => (constant 1 two) => should be 5, and not 10

;;; 3.33 another
(define (averager a b c)
  (let ((sum (make-connector)) (two (make-connector)))
    (adder a b sum)
    (multiplier two c sum)
    (constant 2 two)))
;; wrong: two c sum => two sum c => should be 5, and not 20

;;; 3.34 worked
;; wrong: a-follows-b #f => a-follows-b #t => for `a-follows-b` you predict #t, but that is not what
;;     happens

;;; 3.35 worked
;; wrong: (forget-value! b me) => b => should be (#f #f), and not (3 9)

;;; 3.35 another
(define (squarer a b)
  (define (me request)
    (when (eq? request 'I-lost-my-value) (forget-value! a me) (forget-value! b me))
    (cond ((has-value? b) (set-value! a (sqrt (get-value b)) me))
          ((has-value? a) (set-value! b (square (get-value a)) me))))
  (connect a me)
  (connect b me))
;; wrong: (forget-value! b me) => 0 => should be (#f #f), and not (3 9)

;;; 3.37 worked
;; wrong: (adder y z x) => (adder x z y) => (get-value (c- (cv 12) (cv 3))) gave -9, but should give
;;     9

;;; 3.37 another
(define (via build) (let ((z (make-connector))) (build z) z))
(define (c- x y) (via (lambda (z) (adder z y x))))
(define (c* x y) (via (lambda (z) (multiplier x y z))))
(define (c/ x y) (via (lambda (z) (multiplier z y x))))
(define (cv n) (via (lambda (z) (constant n z))))
;; wrong: adder z y x => adder z x y => gave -9, but should give 9

;;; 3.38 worked
;; wrong: interleaved 110 => interleaved 45 => for `interleaved` you predict 45, but that is not
;;     what happens

;;; 3.39 worked
;; wrong: '(11 100 101 121) => '(100 101 121) => for `possible` you predict (100 101 121), but that
;;     is not what happens

;;; 3.40 worked
;; wrong: '(100 1000 10000 100000 1000000) => '(100 1000 1000000) => for `unserialized` you predict
;;     (100 1000 1000000), but that is not

;;; 3.47 worked
;; wrong: (> n 0) => (>= n 0) => should be 0, and not 1

;;; 3.47 another
(define (semaphore n lock unlock)
  (define (self message)
    (lock)
    (cond ((eq? message 'release) (set! n (+ n 1)) (unlock))
          ((positive? n) (set! n (- n 1)) (unlock))
          (else (unlock) (self message))))
  self)
(define (semaphore-by-mutex n)
  (let ((mutex (make-mutex)))
    (semaphore n (lambda () (mutex 'acquire)) (lambda () (mutex 'release)))))
(define (semaphore-by-test-and-set n)
  (define cell (list #f))
  (define (lock) (if (test-and-set! cell) (lock)))
  (semaphore n lock (lambda () (set-car! cell #f))))
;; unclear: (positive? n) => (>= n 0) => should be 0, and not 1

;;; 3.48 worked
;; error: (lower-first other one) => (lower-first one other) => in finding the balances of the
;;     accounts 0, 1 and 2, which start as

;;; 3.48 another
(define accounts-made '())
(define (make-account-and-serializer balance)
  (define serializer (make-serializer))
  (define number (length accounts-made))
  (set! accounts-made (cons serializer accounts-made))
  (lambda (message)
    (case message
      ((number) number) ((balance) balance) ((serializer) serializer)
      (else (lambda (amount) (set! balance ((if (eq? message 'deposit) + -) balance amount)))))))
(define (serialized-exchange one other)
  (if (> (one 'number) (other 'number))
      (serialized-exchange other one)
      (((one 'serializer) ((other 'serializer) exchange)) one other)))
;; unclear: (length accounts-made) => 0 => deadlock

;;; 3.50 worked
;; wrong: (map stream-cdr streams) => streams => gave (1 1 1), but should give (1 4 9)

;;; 3.50 another
(define (stream-map f . ss)
  (if (stream-null? (car ss))
      the-empty-stream
      (cons-stream (apply f (map stream-car ss)) (apply stream-map f (map stream-cdr ss)))))
;; limit: (cons-stream => (cons => out of steps

;;; 3.51 worked
;; wrong: by-second-ref '(6 7) => by-second-ref '(1 2 3 4 5 6 7) => for `by-second-ref` you predict
;;     (1 2 3 4 5 6 7), but that is not what

;;; 3.52 worked
;; wrong: '(1 6 10 136 210) => '(1 6 15 162 362) => for `sums` you predict (1 6 15 162 362), but
;;     that is not what happens

;;; 3.53 worked
;; wrong: '(1 2 4 8 16) => '(1 2 3 4 5) => for `first-five` you predict (1 2 3 4 5), but that is not
;;     what happens

;;; 3.54 worked
;; wrong: (stream-cdr integers) => integers => element 0 should be the factorial of 1, not of 0

;;; 3.54 another
(define (mul-streams a b) (stream-map * a b))
(define factorials (cons-stream 1 (mul-streams factorials (stream-cdr integers))))
;; wrong: (stream-cdr integers) => integers => factorial of 1

;;; 3.55 worked
;; wrong: (stream-cdr stream) => stream => gave (1 2 4 7), but should give (1 3 6 10)

;;; 3.55 another
(define (partial-sums s) (cons-stream (stream-car s) (add-streams (partial-sums s) (stream-cdr s))))
;; wrong: (stream-cdr s) => s => gave (1 2 4 7), but should give (1 3 6 10)

;;; 3.56 worked
;; wrong: (scale-stream S 5) => (scale-stream S 7) => gave (1 2 3 4 6 7 8 9 12 14 16 18 21 24 27
;;     28), but should give (1 2

;;; 3.56 another
(define S (cons-stream 1 (merge (scale-stream S 2) (merge (scale-stream S 3) (scale-stream S 5)))))
;; wrong: (scale-stream S 5) => (scale-stream integers 7) => but should give (1 2 3 4 5 6 8 9 10 12
;;     15 16 1

;;; 3.57 worked
;; wrong: additions 9 => additions 10 => for `additions` you predict 10, but that is not what
;;     happens

;;; 3.58 worked
;; wrong: '(3 7 5 0 0) => '(3 7 5) => for `three-eighths` you predict (3 7 5), but that is not what
;;     happens

;;; 3.59 worked
;; wrong: sine-series) -1) => sine-series) 1) => the derivative of the cosine is the negative of the
;;     sine

;;; 3.59 another
(define (integrate-series s) (stream-map / s integers))
(define cosine-series (cons-stream 1 (integrate-series (scale-stream sine-series -1))))
(define sine-series (cons-stream 0 (integrate-series cosine-series)))
;; wrong: -1 => 1 => negative of the sine

;;; 3.60 worked
;; wrong: (mul-series (stream-cdr a) b) => (mul-series (stream-cdr a) (stream-cdr b)) => gave (1 0 0
;;     0 0 0), but should give (1 1 0 0 0 0)

;;; 3.60 another
(define (mul-series a b)
  (cons-stream (* (stream-car a) (stream-car b))
               (add-streams (scale-stream (stream-cdr b) (stream-car a))
                            (mul-series (stream-cdr a) b))))
;; wrong: (stream-cdr a) b => (stream-cdr a) (stream-cdr b) => gave (1 0 0 0 0 0), but should give
;;     (1 1 0 0 0 0)

;;; 3.61 worked
;; wrong: x) -1) => x) 1) => gave (1 2 7 24), but should give (1 -2 1 0)

;;; 3.61 another
(load "ex3.60.scm")
(define (invert-series s)
  (cons-stream 1 (scale-stream (mul-series (stream-cdr s) (invert-series s)) -1)))
;; unclear: -1 => 1 => gave (1 2 7 24), but should give (1 -2 1 0)

;;; 3.62 worked
;; wrong: (scale-stream a scale) => a => gave (2 0 0 0), but should give (1 0 0 0)

;;; 3.62 another
(load "ex3.61.scm")
(define (div-series a b)
  (let ((c (/ (stream-car b))))
    (scale-stream (mul-series a (invert-unit-series (scale-stream b c))) c)))
;; wrong: (scale-stream b c) => b => gave (1 -1/2 1/2 -1/2), but should give (1 0 0 0)

;;; 3.64 worked
;; wrong: next (stream-limit => this (stream-limit => it gives the first of the two close elements,
;;     not the second

;;; 3.64 another
(define (stream-limit s t)
  (if (< (abs (- (stream-ref s 0) (stream-ref s 1))) t)
      (stream-ref s 1)
      (stream-limit (stream-cdr s) t)))
;; wrong: t) (stream-ref s 1) => t) (stream-ref s 0) => first of the two

;;; 3.65 worked
;; wrong: (stream-map - (ln2-summands (+ n 1))) => (ln2-summands (+ n 1)) => gave
;;     2.7178571428571425, but should give .6345, to within .002

;;; 3.65 another
(define (terms n) (cons-stream (/ 1. n) (stream-map - (terms (+ n 1)))))
(define ln2 (partial-sums (terms 1)))
;; unclear: (+ n 1) => (+ n 2) => gave .7542679542679545, but should give .6345

;;; 3.66 worked
;; wrong: (expt 2 (- i 1)) => (expt 2 i) => (pairs-before 1 2) gave 2, but should give 1

;;; 3.67 worked
;; wrong: (lambda (x) (list x y)) => (lambda (x) (list y x)) => should be ((1 1) (1 2) (2 1) (2 2)),
;;     in any order, and not ((1 1) (1

;;; 3.67 another
(define (pairs s t)
  (cons-stream (list (stream-car s) (stream-car t))
               (interleave (stream-map (lambda (x) (list (stream-car s) x)) (stream-cdr t))
                           (pairs (stream-cdr s) t))))
;; unclear: (stream-cdr s) t) => (stream-cdr s) (stream-cdr t)) => should be ((1 1) (1 2) (2 1) (2
;;     2)), in any order, and not ((1 1) (1

;;; 3.68 worked
;; wrong: result 'never => result '(1 1) => for `result` you predict (1 1), but that is not what
;;     happens

;;; 3.69 worked
;; wrong: (pairs t u) => (pairs s t) => should be ((1 11 21) (1 11 22) (1 11 23) (1 12 22) (1 12 23)
;;     (1 13

;;; 3.69 another
(define (triples s t u)
  (cons-stream (map stream-car (list s t u))
               (interleave (stream-map (lambda (p) (cons (stream-car s) p))
                                       (stream-cdr (pairs t u)))
                           (triples (stream-cdr s) (stream-cdr t) (stream-cdr u)))))
;; wrong: (stream-cdr (pairs t u)) => (pairs t u) => should be ((1 1 1) (1 1 2) (1 2 2) (2 2 2)), in
;;     any order, and not

;;; 3.70 worked
;; wrong: (<= (weight => (>= (weight => should be (2 3 4 4 5 5 6 6 6), and not (2 4 6 8 10 12 14 16
;;     18)

;;; 3.70 another
(define (merge-weighted a b w)
  (if (<= (w (stream-car a)) (w (stream-car b)))
      (cons-stream (stream-car a) (merge-weighted (stream-cdr a) b w))
      (merge-weighted b a w)))
(define (weighted-pairs s t w)
  (cons-stream (list (stream-car s) (stream-car t))
               (merge-weighted (stream-map (lambda (x) (list (stream-car s) x)) (stream-cdr t))
                               (weighted-pairs (stream-cdr s) (stream-cdr t) w)
                               w)))
;; wrong: (stream-cdr a) b w => (stream-cdr a) (if (= (w (stream-car a)) (w (stream-car b)))
;;     (stream-cdr b) b) w => is dropped

;;; 3.71 worked
;; wrong: (> n this) => (> n (* 3 this)) => should be (1729 4104 13832 20683 32832 39312), and not
;;     (1729 13832

;;; 3.71 another
(load "ex3.70.scm")
(define (weigh p) (apply + (map cube p)))
(define weights (stream-map weigh (weighted-pairs integers integers weigh)))
(define ramanujans
  (stream-filter values (stream-map (lambda (a b) (and (= a b) a)) weights (stream-cdr weights))))
;; unclear: (= a b) => (<= (- b a) 1) => should be (1729), and not (854)

;;; 3.72 worked
;; wrong: (= (weight a) (weight c)) => (= (weight a) (weight b)) => the first numbers in
;;     sums-of-squares should be (325), and not (2501)

;;; 3.72 another
(load "ex3.70.scm")
(define (weigh p) (apply + (map square p)))
(define weights (stream-map weigh (weighted-pairs integers integers weigh)))
(define (sum-of-squares)
  (stream-filter values
                 (stream-map (lambda (a b) (and (= a b) a)) weights (stream-tail weights 2))))
;; unclear: weights 2 => weights 1 => should be (325), and not (50)

;;; 3.73 worked
;; wrong: (/ 1 C) => C => gave (1 2. 3. 4.), but should give (1 1.25 1.5 1.75)

;;; 3.73 another
(define ((RC R C dt) i v0) (add-streams (scale-stream i R) (integral (scale-stream i (/ C)) v0 dt)))
;; wrong: (/ C) => C => gave (1 2. 3. 4.), but should give (1 1.25 1.5 1.75)

;;; 3.74 worked
;; wrong: (cons-stream 0 sense-data) => (stream-cdr sense-data) => gave (-1 1 0 -1 0 1 -1 0), but
;;     should give (-1 1 -1 0 1 0 -1 1)

;;; 3.74 another
(define zero-crossings (stream-map sign-change-detector sense-data (cons-stream 0 sense-data)))
;; wrong: sense-data (cons-stream 0 sense-data) => (cons-stream 0 sense-data) sense-data =>
;;     exchanged

;;; 3.75 worked
;; wrong: this-average last-average => this-average last-value => the new average is compared with
;;     the last value, and not with the last average

;;; 3.75 another
(define (make-zero-crossings s value mean)
  (let ((now (average (stream-car s) value)))
    (cons-stream (sign-change-detector now mean)
                 (make-zero-crossings (stream-cdr s) (stream-car s) now))))
;; wrong: (stream-car s) now => now now => gave (0 0 0 0 0 0 -1), but should give (0 0 0 0 0 0 0)
;; wrong: (sign-change-detector now mean) => (sign-change-detector now value) => compared with the
;;     last value

;;; 3.76 worked
;; wrong: (crossings (smooth signal)) => (crossings signal) => the signal is not smoothed first

;;; 3.76 another
(define (smooth s) (stream-map average s (stream-cdr s)))
;; wrong: average => + => gave (6 12 10), but should give (3 6 5)

;;; 3.77 worked
;; wrong: (* dt (stream-car integrand)) => (stream-car integrand) => gave (10 11 13 16), but should
;;     give (10 12 16 22)

;;; 3.77 another
(define (integral later start dt)
  (cons-stream start
               (let ((s (force later)))
                 (integral (delay (stream-cdr s)) (+ start (* dt (stream-car s))) dt))))
;; wrong: (* dt (stream-car s)) => (stream-car s) => gave (10 11 13 16), but should give (10 12 16
;;     22)

;;; 3.78 worked
;; wrong: (scale-stream y b) => (scale-stream y a) => gave (1 3. 7.5 18.), but should give (1 3 7.75
;;     19.5)

;;; 3.78 another
(define (solve-2nd a b dt y0 dy0)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay (add-streams (scale-stream dy a) (scale-stream y b))) dy0 dt))
  y)
;; wrong: dy a) (scale-stream y b => dy b) (scale-stream y a => gave (1 3. 8.5 23.75), but should
;;     give (1 3 7.75 19.5)

;;; 3.79 worked
;; wrong: (stream-map f dy y) => (stream-map f dy dy) => gave (1 3. 10. 34.5), but should give (1 3
;;     7.75 19.5)

;;; 3.79 another
(define (solve-2nd f y0 dy0 dt)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay (stream-map f dy y)) dy0 dt))
  y)
;; unclear: f dy y => f y y => gave (1 3. 6.25 13.25), but should give (1 3 7.75 19.5)

;;; 3.80 worked
;; wrong: (/ -1 C) => (/ 1 C) => should be ((10 8 2.5) (1 2.75 2.6875)), in any order, and not ((10

;;; 3.80 another
(define ((RLC R L C dt) v0 i0)
  (define v (integral (delay (scale-stream i (/ -1 C))) v0 dt))
  (define i
    (integral (delay (add-streams (scale-stream v (/ L)) (scale-stream i (- (/ R L))))) i0 dt))
  (cons v i))
;; wrong: (/ -1 C) => (/ C) => should be ((10 8 2.5) (1 2.75 2.6875)), in any order, and not ((10

;;; 3.81 worked
;; wrong: (from number => (from before => gave (97700515 97700515), but should give (97700515
;;     227470764)

;;; 3.81 another
(define (next request before) (if (pair? request) (cadr request) (rand-update before)))
(define (random-numbers requests)
  (define numbers (cons-stream random-init (stream-map next requests numbers)))
  (stream-cdr numbers))
;; unclear: (stream-cdr numbers) => numbers => but should give

;;; 3.82 worked
;; wrong: (* (- x2 x1) (- y2 y1)) => 1 => gave 1523/3001, but should give 9, to within 12%

;;; 3.82 another
(define (estimate-integral p x1 x2 y1 y2)
  (define (trials) (cons-stream (p (random-in-range x1 x2) (random-in-range y1 y2)) (trials)))
  (scale-stream (monte-carlo (trials) 0 0) (* (- x2 x1) (- y2 y1))))
;; wrong: (random-in-range y1 y2) => (random y2) => gave 14.791069643452184, but should give 9
