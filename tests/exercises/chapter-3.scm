;;; 3.1
(define ((make-accumulator sum) x) (set! sum (+ sum x)) sum)
;; wrong: (set! sum (+ sum x)) sum => (+ sum x) => not kept
;; wrong: (define ((make-accumulator sum) x) => (define sum 0) (define (make-accumulator n) (set! sum n) add) (define (add x) => share one sum

;;; 3.1
(define (make-accumulator start) (let ((all (list start))) (lambda (x) (set! all (cons x all)) (apply + all))))

;;; 3.2
(define (make-monitored f)
  (let ((n 0))
    (lambda (x) (case x ((how-many-calls?) n) ((reset-count) (set! n 0)) (else (set! n (+ n 1)) (f x))))))
;; wrong: (set! n 0) => 0 => gave 3, but should give 0

;;; 3.2
(define (make-monitored f)
  (define seen '())
  (lambda (x) (cond ((number? x) (set! seen (cons x seen)) (f x)) ((eq? x 'reset-count) (set! seen '())) (else (length seen)))))

;;; 3.3
(define (((make-account balance secret) given op) amount)
  (cond ((eq? given secret) (set! balance ((if (eq? op 'deposit) + -) balance amount)) balance)
        (else "Incorrect password")))
;; wrong: (eq? given secret) => given => wrong password is accepted

;;; 3.3
(define (make-account balance secret)
  (define (deposit n) (set! balance (+ balance n)) balance)
  (lambda (given op) (cond ((not (eq? given secret)) (error "Incorrect password")) ((eq? op 'deposit) deposit) (else (compose deposit -)))))

;;; 3.4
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

;;; 3.4
(define (make-account balance secret)
  (define left 7)
  (define (call-the-cops) (error "Police!"))
  (define (deposit n) (set! balance (+ balance n)) balance)
  (lambda (given op)
    (cond ((eq? given secret) (set! left 7) (if (eq? op 'deposit) deposit (compose deposit -)))
          ((zero? left) (call-the-cops))
          (else (set! left (dec left)) (const "No")))))

;;; 3.5
(define (estimate-integral p x1 x2 y1 y2 n)
  (* (- x2 x1) (- y2 y1) (monte-carlo n (lambda () (p (random-in-range x1 x2) (random-in-range y1 y2))))))
;; wrong: (- x2 x1) (- y2 y1) => 1 => area of the rectangle

;;; 3.5 loose
(define (estimate-integral p x1 y1 x2 y2 n)
  (define (hit? i) (p (random-in-range x1 x2) (random-in-range y1 y2)))
  (/ (* (count hit? (iota n)) (- x2 x1) (- y2 y1)) n))

;;; 3.6
(define rand
  (let ((x random-init))
    (lambda (op) (if (eq? op 'reset) (lambda (new) (set! x new)) (begin (set! x (rand-update x)) x)))))
;; wrong: (set! x new) => (set! x random-init) => gave #t, but should give #f

;;; 3.6
(define state random-init)
(define (rand op) (case op ((generate) (set! state (rand-update state)) state) (else (lambda (n) (set! state n)))))

;;; 3.7
(define (make-joint account old new) (lambda (given op) (account (and (eq? given new) old) op)))
;; wrong: (and (eq? given new) old) => old => gave 98, but should give 99
;; wrong: (account (and (eq? given new) old) op) => (account (and (eq? given new) 'first) op) => without the password

;;; 3.7
(define ((make-joint account old new) given op) (if (eq? given new) (account old op) (error "Incorrect password")))

;;; 3.8
(define f (let ((product 1)) (lambda (x) (set! product (* product x)) product)))
;; wrong: (* product x) => x => gave 1, but should give 0

;;; 3.8
(define (f x) (set! f (lambda (later) 0)) x)

;;; 3.17
(define (count-pairs x)
  (define seen '())
  (let walk ((x x))
    (cond ((or (not (pair? x)) (memq x seen)) 0) (else (set! seen (cons x seen)) (+ 1 (walk (car x)) (walk (cdr x)))))))
;; wrong: memq => member => gave 3, but should give 4
;; wrong: (define (count-pairs x) => (define seen '()) (define (count-pairs x) #; => remembered
;; wrong: (or (not (pair? x)) (memq x seen)) => (not (pair? x)) => counted each time

;;; 3.17
(define (count-distinct-pairs x)
  (length (let visit ((x x) (seen '())) (if (and (pair? x) (not (memq x seen))) (fold visit (cons x seen) (list (car x) (cdr x))) seen))))

;;; 3.18
(define (endless? x) (let walk ((x x) (seen '())) (and (pair? x) (or (memq x seen) (walk (cdr x) (cons x seen))))))
;; wrong: (memq x seen) (walk (cdr x) (cons x => (memq (car x) seen) (walk (cdr x) (cons (car x) => gave (a), but should give #f

;;; 3.18
(define (cycle? x) (not (list? x)))

;;; 3.19
(define (has-loop? x)
  (let race ((slow x) (fast (cdr x)) (seen #f))
    (and (pair? fast) (pair? (cdr fast)) (or (eq? slow fast) (race (cdr slow) (cddr fast) (and seen (cons slow seen)))))))
;; wrong: (seen #f) => (seen '()) => space should not grow

;;; 3.19
(define (cycle? x)
  (let go ((mark x) (x (cdr x)) (n 1))
    (cond ((null? x) #f) ((eq? x mark) #t) (else (go (if (integer? (sqrt n)) x mark) (cdr x) (inc n))))))

;;; 3.21
(define (print-queue q) (display (front-ptr q)))
;; wrong: (front-ptr q) => q => gave (8 9 9), but should give (8 9)

;;; 3.21
(define (print-queue q) (car q))

;;; 3.22 loose
(define (make-queue)
  (let ((items '()))
    (lambda (m)
      (case m
        ((insert!) (lambda (x) (set! items (append items (list x)))))
        ((delete!) (set! items (cdr items)))
        ((front) (car items))
        ((empty?) (null? items))
        (else (error "unknown"))))))
;; wrong: (append items (list x)) => (cons x items) => gave 10, but should give 1

;;; 3.22
(define (make-queue)
  (let ((items '())) (lambda (change) (set! items (change items)) items)))
(define (insert-queue! q x) (q (curry cons x)))
(define (delete-queue! q) (q except-last-pair))
(define (front-queue q) (last (q values)))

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

;;; 3.23
(define (make-deque) (let ((ring (make-vector 3))) (link! ring ring) ring))
(define (link! a b) (vector-set! a 1 b) (vector-set! b 0 a))
(define (before node) (vector-ref node 0))
(define (after node) (vector-ref node 1))
(define (empty-deque? d) (eq? d (after d)))
(define (front-deque d) (vector-ref (after d) 2))
(define (rear-deque d) (vector-ref (before d) 2))
(define (front-insert-deque! d x) (let ((node (make-vector 3 x))) (link! node (after d)) (link! d node)))
(define (rear-insert-deque! d x) (front-insert-deque! (before d) x))
(define (front-delete-deque! d) (link! d (after (after d))))
(define (rear-delete-deque! d) (link! (before (before d)) d))

;;; 3.24
(define (make-table same?)
  (define entries '())
  (lambda (m)
    (case m
      ((insert-proc!) (lambda (a b v) (set! entries (cons (list a b v) entries))))
      (else (lambda (a b) (any (lambda (e) (and (same? a (car e)) (same? b (cadr e)) (caddr e))) entries))))))
;; wrong: (same? b => (equal? b => gave #f, but should give b

;;; 3.24 loose
(define (make-table same?)
  (define lookup (const #f))
  (define (insert! k v) (let ((older lookup)) (set! lookup (lambda (x) (if (same? x k) v (older x))))))
  (lambda (m) (case m ((lookup) lookup) ((insert!) insert!))))

;;; 3.25
(define (lookup keys t) (cond ((assoc keys (cdr t)) => cdr) (else #f)))
(define (insert! keys v t) (set-cdr! t (cons (cons keys v) (cdr t))))
;; wrong: assoc => assq => gave #f, but should give 1

;;; 3.25 loose
(define (make-table)
  (define all (make-equal-hash-table))
  (lambda (m) (case m ((lookup) (lambda (keys) (hash-ref all keys #f))) ((insert!) (curry hash-set! all)) (else (error "unknown")))))

;;; 3.26
(define (make-table) (list #f))
(define (place key table)
  (cond ((or (not (car table)) (= key (caar table))) table)
        (else (place key ((if (< key (caar table)) cadr caddr) table)))))
(define (lookup key table) (let ((record (car (place key table)))) (and record (cdr record))))
(define (insert! key value table)
  (let ((node (place key table)))
    (if (null? (cdr node)) (set-cdr! node (list (make-table) (make-table))))
    (set-car! node (cons key value))))
;; wrong: cadr caddr => cadr cadr => logarithmic

;;; 3.26
(define (make-table) (list '()))
(define (search key tree)
  (and (pair? tree) (if (= key (car tree)) (cadr tree) (search key (if (< key (car tree)) (caddr tree) (cadddr tree))))))
(define (with key value tree)
  (cond ((null? tree) (list key value '() '()))
        ((< key (car tree)) (list (car tree) (cadr tree) (with key value (caddr tree)) (cadddr tree)))
        ((> key (car tree)) (list (car tree) (cadr tree) (caddr tree) (with key value (cadddr tree))))
        (else (cons key (cons value (cddr tree))))))
(define (lookup key table) (search key (car table)))
(define (insert! key value table) (set-car! table (with key value (car table))))

;;; 3.28
(define (or-gate a b out)
  (define (act) (let ((v (if (= 0 (get-signal a) (get-signal b)) 0 1))) (after-delay or-gate-delay (lambda () (set-signal! out v)))))
  (add-action! a act)
  (add-action! b act))
;; wrong: (add-action! b act) => 'ok => gave 0, but should give 1

;;; 3.28
(define (or-gate a b out)
  (define (act) (after-delay or-gate-delay (curry set-signal! out (max (get-signal a) (get-signal b)))))
  (for-each (lambda (wire) (add-action! wire act)) (list a b)))

;;; 3.29
(define (or-gate a b out)
  (let ((c (make-wire)) (d (make-wire)) (e (make-wire)))
    (inverter a c) (inverter b d) (and-gate c d e) (inverter e out)))
;; wrong: (and-gate c d e) => (and-gate a b e) => gave 1, but should give 0

;;; 3.29
(define (negated wire) (let ((out (make-wire))) (inverter wire out) out))
(define (or-gate a b out) (let ((neither (make-wire))) (and-gate (negated a) (negated b) neither) (inverter neither out)))

;;; 3.30
(define (ripple-carry-adder as bs ss c)
  (unless (null? as)
    (let ((lower (make-wire)))
      (full-adder (car as) (car bs) lower (car ss) c)
      (ripple-carry-adder (cdr as) (cdr bs) (cdr ss) lower))))
;; wrong: (cdr ss) lower => (cdr ss) (make-wire) => gave 2, but should give 4

;;; 3.30 loose
(define (ripple-carry-adder as bs ss c)
  (define carries (map (lambda (a) (make-wire)) as))
  (for-each full-adder as bs carries ss (append (cdr carries) (list c))))

;;; 3.33
(define (averager a b c)
  (let ((sum (make-connector)) (two (make-connector))) (adder a b sum) (multiplier two c sum) (constant 2 two)))
;; wrong: two c sum => two sum c => gave (2 8 20), but should give (2 8 5)

;;; 3.33
(define (averager a b c) (let ((sum (make-connector))) (adder a b sum) (let ((half (make-connector))) (constant 1/2 half) (multiplier half sum c))))

;;; 3.35
(define (squarer a b)
  (define (me request)
    (when (eq? request 'I-lost-my-value) (forget-value! a me) (forget-value! b me))
    (cond ((has-value? b) (set-value! a (sqrt (get-value b)) me))
          ((has-value? a) (set-value! b (square (get-value a)) me))))
  (connect a me)
  (connect b me))
;; wrong: (forget-value! b me) => 0 => gave (3 9), but should give (#f #f)

;;; 3.35
(define (squarer a b)
  (define (deduce me)
    (for-each (lambda (from to f) (if (has-value? from) (set-value! to (f (get-value from)) me))) (list a b) (list b a) (list square sqrt)))
  (make-constraint deduce a b))

;;; 3.37
(define (via build) (let ((z (make-connector))) (build z) z))
(define (c- x y) (via (lambda (z) (adder z y x))))
(define (c* x y) (via (lambda (z) (multiplier x y z))))
(define (c/ x y) (via (lambda (z) (multiplier z y x))))
(define (cv n) (via (lambda (z) (constant n z))))
;; wrong: adder z y x => adder z x y => gave -9, but should give 9

;;; 3.37
(define ((inverse relation) x y) (let ((z (make-connector))) (relation y z x) z))
(define c- (inverse adder))
(define c/ (inverse multiplier))
(define (cv n) (let ((z (make-connector))) (constant n z) z))
(define (c* x y) (c/ x (c/ (cv 1) y)))

;;; 3.47
(define (semaphore n lock unlock)
  (define (self message)
    (lock)
    (cond ((eq? message 'release) (set! n (+ n 1)) (unlock))
          ((positive? n) (set! n (- n 1)) (unlock))
          (else (unlock) (self message))))
  self)
(define (semaphore-by-mutex n) (let ((mutex (make-mutex))) (semaphore n (lambda () (mutex 'acquire)) (lambda () (mutex 'release)))))
(define (semaphore-by-test-and-set n)
  (define cell (list #f))
  (define (lock) (if (test-and-set! cell) (lock)))
  (semaphore n lock (lambda () (set-car! cell #f))))
;; wrong: (positive? n) => (>= n 0) => but should give 0

;;; 3.47
(define (semaphore-by-test-and-set n)
  (define cells (map list (make-list n #f)))
  (define releasing (make-serializer))
  (define (self message)
    (if (eq? message 'release)
        ((releasing (lambda () (set-car! (find car cells) #f))))
        (if (every test-and-set! cells) (self message))))
  self)
(define (semaphore-by-mutex n) (semaphore-by-test-and-set n))

;;; 3.48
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
;; wrong: (length accounts-made) => 0 => deadlock

;;; 3.48
(define (make-account-and-serializer balance)
  (define serializer (make-serializer))
  (define name (symbol->string (gensym)))
  (lambda (message)
    (case message
      ((name) name) ((balance) balance) ((serializer) serializer)
      ((deposit) (lambda (amount) (set! balance (+ balance amount))))
      (else (lambda (amount) (set! balance (- balance amount)))))))
(define (serialized-exchange one other)
  (define ordered (sort (list one other) (lambda (a b) (string<? (a 'name) (b 'name)))))
  ((fold (lambda (account inner) ((account 'serializer) inner)) exchange ordered) one other))

;;; 3.50
(define (stream-map f . ss)
  (if (stream-null? (car ss))
      the-empty-stream
      (cons-stream (apply f (map stream-car ss)) (apply stream-map f (map stream-cdr ss)))))
;; wrong: (cons-stream => (cons => out of steps

;;; 3.50
(define (stream-map f . ss)
  (let go ((ss ss)) (if (any stream-null? ss) '() (cons-stream (apply f (map stream-car ss)) (go (map stream-cdr ss))))))

;;; 3.54
(define (mul-streams a b) (stream-map * a b))
(define factorials (cons-stream 1 (mul-streams factorials (stream-cdr integers))))
;; wrong: (stream-cdr integers) => integers => factorial of 1

;;; 3.54
(define (mul-stream a b) (cons-stream (* (stream-car a) (stream-car b)) (mul-stream (stream-cdr a) (stream-cdr b))))
(define factorials (stream-map factorial integers))

;;; 3.55
(define (partial-sums s) (cons-stream (stream-car s) (add-streams (partial-sums s) (stream-cdr s))))
;; wrong: (stream-cdr s) => s => gave (1 2 4 7), but should give (1 3 6 10)

;;; 3.55
(define (partial-sums s) (letrec ((sums (add-streams s (cons-stream 0 sums)))) sums))

;;; 3.56
(define S (cons-stream 1 (merge (scale-stream S 2) (merge (scale-stream S 3) (scale-stream S 5)))))
;; wrong: (scale-stream S 5) => (scale-stream integers 7) => but should give (1 2 3 4 5 6 8 9 10 12 15 16 1

;;; 3.56
(define hamming (cons-stream 1 (reduce merge #f (map (curry scale-stream hamming) '(2 3 5)))))

;;; 3.59
(define (integrate-series s) (stream-map / s integers))
(define cosine-series (cons-stream 1 (integrate-series (scale-stream sine-series -1))))
(define sine-series (cons-stream 0 (integrate-series cosine-series)))
;; wrong: -1 => 1 => negative of the sine

;;; 3.59
(define (integrate-series s) (mul-streams s (stream-map / integers)))
(define sine-series (cons-stream 0 (integrate-series cosine-series)))
(define cosine-series (cons-stream 1 (stream-map - (integrate-series sine-series))))

;;; 3.60
(define (mul-series a b)
  (cons-stream (* (stream-car a) (stream-car b))
               (add-streams (scale-stream (stream-cdr b) (stream-car a)) (mul-series (stream-cdr a) b))))
;; wrong: (stream-cdr a) b => (stream-cdr a) (stream-cdr b) => gave (1 0 0 0 0 0), but should give (1 1 0 0 0 0)

;;; 3.60
(define (mul-series a b) (add-streams (scale-stream b (stream-car a)) (cons-stream 0 (mul-series (stream-cdr a) b))))

;;; 3.61
(define (invert-series s) (cons-stream 1 (scale-stream (mul-series (stream-cdr s) (invert-series s)) -1)))
;; wrong: -1 => 1 => gave (1 2 7 24), but should give (1 -2 1 0)

;;; 3.61
(define (invert-unit-series s) (define x (cons-stream 1 (stream-map - (mul-series x (stream-cdr s))))) x)

;;; 3.62
(define (div-series a b)
  (let ((c (/ (stream-car b)))) (scale-stream (mul-series a (invert-unit-series (scale-stream b c))) c)))
;; wrong: (scale-stream b c) => b => gave (1 -1/2 1/2 -1/2), but should give (1 0 0 0)

;;; 3.62
(define (div-series a b)
  (let ((q (/ (stream-car a) (stream-car b)))) (cons-stream q (div-series (stream-cdr (add-streams a (scale-stream b (- q)))) b))))

;;; 3.64
(define (stream-limit s t)
  (if (< (abs (- (stream-ref s 0) (stream-ref s 1))) t) (stream-ref s 1) (stream-limit (stream-cdr s) t)))
;; wrong: t) (stream-ref s 1) => t) (stream-ref s 0) => first of the two

;;; 3.64
(define (stream-limit s t)
  (stream-car (stream-filter values (stream-map (lambda (a b) (and (< (- t) (- a b) t) b)) s (stream-cdr s)))))

;;; 3.65
(define (terms n) (cons-stream (/ 1. n) (stream-map - (terms (+ n 1)))))
(define ln2 (partial-sums (terms 1)))
;; wrong: (+ n 1) => (+ n 2) => gave .7542679542679545, but should give .6345

;;; 3.65 loose
(define ln2-stream (euler-transform (partial-sums (stream-map (lambda (n) (/ (if (odd? n) 1. -1.) n)) integers))))

;;; 3.67
(define (pairs s t)
  (cons-stream (list (stream-car s) (stream-car t))
               (interleave (stream-map (lambda (x) (list (stream-car s) x)) (stream-cdr t)) (pairs (stream-cdr s) t))))
;; wrong: (stream-cdr s) t) => (stream-cdr s) (stream-cdr t)) => gave ((1 1) (1 2) (2 2)), but should give ((1 1)

;;; 3.67
(define (all-pairs s t)
  (interleave (pairs s t) (stream-map reverse (pairs t (stream-cdr s)))))

;;; 3.69
(define (triples s t u)
  (cons-stream (map stream-car (list s t u))
               (interleave (stream-map (lambda (p) (cons (stream-car s) p)) (stream-cdr (pairs t u)))
                           (triples (stream-cdr s) (stream-cdr t) (stream-cdr u)))))
;; wrong: (stream-cdr (pairs t u)) => (pairs t u) => but should give ((1 1 1) (1 1 2) (1 2 2) (2 2

;;; 3.69
(define (triplets s t u)
  (let ((row (stream-map (curry cons (stream-car s)) (pairs t u))))
    (cons-stream (stream-car row) (interleave (triplets (stream-cdr s) (stream-cdr t) (stream-cdr u)) (stream-cdr row)))))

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

;;; 3.70 loose
(define (weighted-pairs w s t)
  (define (merge a b)
    (if (> (apply w (stream-car a)) (apply w (stream-car b))) (merge b a) (cons-stream (stream-car a) (merge (stream-cdr a) b))))
  (let ((row (stream-map (curry list (stream-car s)) t)))
    (cons-stream (stream-car row) (merge (stream-cdr row) (weighted-pairs w (stream-cdr s) (stream-cdr t))))))

;;; 3.71
(define (weigh p) (apply + (map cube p)))
(define weights (stream-map weigh (weighted-pairs integers integers weigh)))
(define ramanujans (stream-filter values (stream-map (lambda (a b) (and (= a b) a)) weights (stream-cdr weights))))
;; wrong: (= a b) => (<= (- b a) 1) => but should give (1729 4104 13832 20683 32832 3

;;; 3.71
(define (weigh p) (+ (cube (car p)) (cube (cadr p))))
(define (twice s) (if (= (weigh (stream-ref s 0)) (weigh (stream-ref s 1))) (cons-stream (stream-car s) (twice (stream-cdr s))) (twice (stream-cdr s))))
(define ramanujan-numbers (twice (weighted-pairs integers integers weigh)))

;;; 3.72
(define (weigh p) (apply + (map square p)))
(define weights (stream-map weigh (weighted-pairs integers integers weigh)))
(define (sum-of-squares) (stream-filter values (stream-map (lambda (a b) (and (= a b) a)) weights (stream-tail weights 2))))
;; wrong: weights 2 => weights 1 => gave (50 65 85 125 130 145), but should give (325 425 650 725 845 850)

;;; 3.72 loose
(define (ways n) (count (lambda (i) (integer? (sqrt (- n (square i))))) (iota (integer-sqrt (quotient n 2)) 1)))
(stream-filter (lambda (n) (>= (ways n) 3)) integers)

;;; 3.73
(define ((RC R C dt) i v0) (add-streams (scale-stream i R) (integral (scale-stream i (/ C)) v0 dt)))
;; wrong: (/ C) => C => gave (1 2. 3. 4.), but should give (1 1.25 1.5 1.75)

;;; 3.73
(define ((RC R C dt) i v0) (stream-map (lambda (now charge) (+ v0 (* R now) (/ charge C))) i (integral i 0 dt)))

;;; 3.74
(define zero-crossings (stream-map sign-change-detector sense-data (cons-stream 0 sense-data)))
;; wrong: sense-data (cons-stream 0 sense-data) => (cons-stream 0 sense-data) sense-data => exchanged

;;; 3.74
(define zero-crossings (cons-stream (sign-change-detector (stream-car sense-data) 0) (stream-map sign-change-detector (stream-cdr sense-data) sense-data)))

;;; 3.75
(define (make-zero-crossings s value mean)
  (let ((now (average (stream-car s) value)))
    (cons-stream (sign-change-detector now mean) (make-zero-crossings (stream-cdr s) (stream-car s) now))))
;; wrong: (stream-car s) now => now now => gave (0 0 0 0 0 0 -1), but should give (0 0 0 0 0 0 0)
;; wrong: (sign-change-detector now mean) => (sign-change-detector now value) => compared with the last value

;;; 3.75
(define (make-zero-crossings s value mean)
  (let ((means (stream-map average s (cons-stream value s)))) (stream-map sign-change-detector means (cons-stream mean means))))

;;; 3.76
(define (smooth s) (stream-map average s (stream-cdr s)))
;; wrong: average => + => gave (6 12 10), but should give (3 6 5)

;;; 3.76 loose
(define (smooth s) (scale-stream (add-streams s (cons-stream 0 s)) 1/2))

;;; 3.77
(define (integral later start dt)
  (cons-stream start (let ((s (force later))) (integral (delay (stream-cdr s)) (+ start (* dt (stream-car s))) dt))))
;; wrong: (* dt (stream-car s)) => (stream-car s) => gave (10 11 13 16), but should give (10 12 16 22)

;;; 3.77
(define (integral later start dt) (letrec ((sums (cons-stream start (add-streams sums (scale-stream (force later) dt))))) sums))

;;; 3.78
(define (solve-2nd a b dt y0 dy0)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay (add-streams (scale-stream dy a) (scale-stream y b))) dy0 dt))
  y)
;; wrong: dy a) (scale-stream y b => dy b) (scale-stream y a => gave (1 3. 8.5 23.75), but should give (1 3 7.75 19.5)

;;; 3.78 loose
(define (solve-2nd a b y dy dt) (cons-stream y (solve-2nd a b (+ y (* dy dt)) (+ dy (* dt (+ (* a dy) (* b y)))) dt)))

;;; 3.79 loose
(define (solve-2nd f y0 dy0 dt)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay (stream-map f dy y)) dy0 dt))
  y)
;; wrong: f dy y => f y y => gave (1 3. 6.25 13.25), but should give (1 3 7.75 19.5)

;;; 3.79 loose
(define (solve-2nd f dt y dy) (cons-stream y (solve-2nd f dt (+ y (* dy dt)) (+ dy (* dt (f y dy))))))

;;; 3.80
(define ((RLC R L C dt) v0 i0)
  (define v (integral (delay (scale-stream i (/ -1 C))) v0 dt))
  (define i (integral (delay (add-streams (scale-stream v (/ L)) (scale-stream i (- (/ R L))))) i0 dt))
  (cons v i))
;; wrong: (/ -1 C) => (/ C) => gave ((10 12. 17.5) (1 2.75 3.6875)), but should give ((10 8 2.5)

;;; 3.80
(define ((RLC R L C dt) v0 i0)
  (define (from v i) (cons-stream (cons v i) (from (- v (/ (* i dt) C)) (+ i (/ (* dt (- v (* R i))) L)))))
  (map (lambda (part) (stream-map part (from v0 i0))) (list car cdr)))

;;; 3.81
(define (next request before) (if (pair? request) (cadr request) (rand-update before)))
(define (random-numbers requests)
  (define numbers (cons-stream random-init (stream-map next requests numbers)))
  (stream-cdr numbers))
;; wrong: (stream-cdr numbers) => numbers => but should give

;;; 3.81
(define (random-numbers requests)
  (let from ((before random-init) (left requests))
    (let ((now (if (eq? (stream-car left) 'generate) (rand-update before) (cadr (stream-car left)))))
      (cons-stream now (from now (stream-cdr left))))))

;;; 3.82
(define (estimate-integral p x1 x2 y1 y2)
  (define (trials) (cons-stream (p (random-in-range x1 x2) (random-in-range y1 y2)) (trials)))
  (scale-stream (monte-carlo (trials) 0 0) (* (- x2 x1) (- y2 y1))))
;; wrong: (random-in-range y1 y2) => (random y2) => gave 14.791069643452184, but should give 9

;;; 3.82
(define (estimate-integral p x1 x2 y1 y2)
  (define (hit n) (if (p (random-in-range x1 x2) (random-in-range y1 y2)) (* (- x2 x1) (- y2 y1)) 0))
  (stream-map / (partial-sums (stream-map hit integers)) integers))
