;;; 1.3
(define (top-two x y z)
  (cond ((and (<= x y) (<= x z)) (+ (* y y) (* z z))) (else (top-two y z x))))
;; wrong: (* z z) => (* x x) => gave 2, but should give 5

;;; 1.3
(define (f a b c) (+ (square (max a b)) (square (max c (min a b)))))

;;; 1.7
(define (root x)
  (let try ((old 0.) (guess 1.))
    (if (< (abs (- guess old)) (* guess .001)) guess (try guess (improve guess x)))))
;; wrong: (* guess .001) => .001 => gave 9.765625000000035e-4, but should give .0000000001

;;; 1.7 loose
(define (sqrt-iter guess x)
  (if (< (abs (- (/ (improve guess x) guess) 1)) .0001) guess (sqrt-iter (improve guess x) x)))

;;; 1.8
(define (cube-rt x)
  (let try ((y 1.)) (if (< (abs (- (* y y y) x)) .001) y (try (/ (+ (/ x (* y y)) y y) 3)))))
;; wrong: (- (* y y y) x) => (- (* y y) x) => out of steps

;;; 1.8
(define (cube-root x) (fixed-point (lambda (y) (/ (+ (/ x (square y)) (* 2 y)) 3)) 1.))

;;; 1.11
(define (slow n) (if (< n 3) n (+ (slow (- n 1)) (* 2 (slow (- n 2))) (* 3 (slow (- n 3))))))
(define (quick n) (do ((i 0 (+ i 1)) (a 0 b) (b 1 c) (c 2 (+ c b b a a a))) ((= i n) a)))
;; wrong: (+ c b b a a a) => (+ c b a a a) => If it is `quick`

;;; 1.11
(define (f n) (if (< n 3) n (apply + (map * '(1 2 3) (map (lambda (k) (f (- n k))) '(1 2 3))))))
(define (f n) (let go ((row '(0 1 2)) (n n)) (if (zero? n) (car row) (go (append (cdr row) (list (apply + (map * '(3 2 1) row)))) (dec n)))))

;;; 1.12
(define (element r c) (if (or (= c 0) (= c r)) 1 (+ (element (- r 1) (- c 1)) (element (- r 1) c))))
;; wrong: (+ (element => (* (element => gave 1, but should give 2

;;; 1.12 loose
(define (pascal place row) (/ (factorial (dec row)) (factorial (dec place)) (factorial (- row place))))

;;; 1.16
(define (power b n)
  (let loop ((a 1) (b b) (n n))
    (cond ((= n 0) a) ((even? n) (loop a (* b b) (/ n 2))) (else (loop (* a b) b (- n 1))))))
;; wrong: (even? n) => #f => logarithmically
;; wrong: (loop (* a b) b (- n 1)) => (* b (loop a b (- n 1))) => recursive process
;; wrong: ((= n 0) a) => (#t (expt b n)) => built in

;;; 1.16 loose
(define (expt-iter b n a) (if (zero? n) a (expt-iter (square b) (quotient n 2) (if (odd? n) (* a b) a))))

;;; 1.17
(define (mul a b) (cond ((= b 0) 0) ((even? b) (double (mul a (halve b)))) (else (+ a (mul a (- b 1))))))
;; wrong: (even? b) => #f => logarithmically

;;; 1.17
(define (* a b) (if (zero? b) 0 (+ (* (double a) (quotient b 2)) (if (odd? b) a 0))))

;;; 1.18
(define (times a b)
  (do ((a a (double a)) (b b (quotient b 2)) (sum 0 (if (odd? b) (+ sum a) sum))) ((= b 0) sum)))
;; wrong: (odd? b) => (even? b) => gave 0, but should give 1

;;; 1.18
(define (go a b sum) (cond ((zero? b) sum) ((even? b) (go (double a) (halve b) sum)) (else (go a (dec b) (+ sum a)))))
(define (fast-mul a b) (go a b 0))

;;; 1.19
(define (fib n)
  (let loop ((a 1) (b 0) (p 0) (q 1) (n n))
    (cond ((= n 0) b)
          ((even? n) (loop a b (+ (* p p) (* q q)) (* q (+ q p p)) (/ n 2)))
          (else (loop (+ (* q (+ a b)) (* a p)) (+ (* b p) (* a q)) p q (- n 1))))))
;; wrong: (+ q p p) => (+ q p) => gave 2, but should give 3

;;; 1.19
(define (two n)
  (if (zero? n)
      '(0 1)
      (let* ((half (two (quotient n 2))) (a (car half)) (b (cadr half)) (c (* a (- (+ b b) a))) (d (+ (* a a) (* b b))))
        (if (even? n) (list c d) (list d (+ c d))))))
(define (fib n) (car (two n)))

;;; 1.23
(define (next d) (if (= d 2) 3 (+ d 2)))
;; wrong: (= d 2) => (= d 1) => gave 4, but should give 3

;;; 1.23 loose
(define (find-divisor n d)
  (define (next d) (+ d (if (even? d) 1 2)))
  (cond ((> (square d) n) n) ((divides? d n) d) (else (find-divisor n (next d)))))
(define (smallest-divisor n) (find-divisor n 2))

;;; 1.27
(define (fools? n) (let try ((a 1)) (or (= a n) (and (= (expmod a n n) a) (try (+ a 1))))))
;; wrong: (or (= a n) => (or (= a 3) => gave #t, but should give #f

;;; 1.27
(define (carmichael? n) (every (lambda (a) (= a (expmod a n n))) (iota n)))

;;; 1.28 loose
(define (witness-power a e n)
  (cond ((= e 0) 1)
        ((odd? e) (remainder (* a (witness-power a (- e 1) n)) n))
        (else (let* ((x (witness-power a (/ e 2) n)) (y (remainder (* x x) n)))
                (if (and (= y 1) (< 1 x (- n 1))) 0 y)))))
(define (probably-prime? n) (= 1 (witness-power (+ 1 (random (- n 1))) (- n 1) n)))
;; wrong: (< 1 x (- n 1)) => #f => gave #t, but should give #f

;;; 1.28
(define (strong? a n e) (let ((x (expmod a e n))) (or (= x (dec n)) (and (= x 1) (or (odd? e) (strong? a n (/ e 2)))))))
(define (miller-rabin n times)
  (let ((a (inc (random (dec n)))))
    (or (zero? times) (and (= 1 (expmod a (dec n) n)) (strong? a n (dec n)) (miller-rabin n (dec times))))))

;;; 1.29
(define (integrate f a b n)
  (define h (/ (- b a) n))
  (define (term k) (* (cond ((or (= k 0) (= k n)) 1) ((odd? k) 4) (else 2)) (f (+ a (* k h)))))
  (* (/ h 3) (sum term 0 inc n)))
;; wrong: (+ a (* k h)) => (* k h) => gave 1/3, but should give 7/3

;;; 1.29
(define (simpson f a b n)
  (let ((h (/ (- b a) n)))
    (if (= n 2) (* h 1/3 (+ (f a) (* 4 (f (+ a h))) (f b))) (+ (simpson f a (+ a h h) 2) (simpson f (+ a h h) b (- n 2))))))

;;; 1.30
(define (sum term a next b) (let go ((a a) (so-far 0)) (if (> a b) so-far (go (next a) (+ so-far (term a))))))
;; wrong: (term a))) => a)) => term is not applied
;; wrong: (go (next a) => (go (+ a 1) => next is not used

;;; 1.30
(define (sum term a next b) (do ((x a (next x)) (total 0 (+ (term x) total))) ((< b x) total)))

;;; 1.31
(define (product-rec term a next b) (if (> a b) 1 (* (term a) (product-rec term (next a) next b))))
(define (product-iter term a next b) (let go ((a a) (all 1)) (if (> a b) all (go (next a) (* all (term a))))))
;; wrong: b) 1 => b) 0 => an empty product

;;; 1.31
(define (product term a next b) (do ((x a (next x)) (all 1 (* all (term x)))) ((< b x) all)))
(define (product term a next b) (if (<= a b) (* (product term (next a) next b) (term a)) 1))

;;; 1.32
(define (accumulate join empty term a next b)
  (if (> a b) empty (join (term a) (accumulate join empty term (next a) next b))))
(define (accumulate-iter join all term a next b) (if (> a b) all (accumulate-iter join (join all (term a)) term (next a) next b)))
;; wrong: b) empty => b) 0 => gave 0, but should give 2

;;; 1.32
(define (accumulate op start term a next b) (if (<= a b) (accumulate op (op start (term a)) term (next a) next b) start))
(define (acc-rec op start term a next b) (if (<= a b) (op (acc-rec op start term (next a) next b) (term a)) start))

;;; 1.33 loose
(define (filtered-accumulate ok? join so-far term a next b)
  (if (> a b) so-far (filtered-accumulate ok? join (if (ok? a) (join so-far (term a)) so-far) term (next a) next b)))
;; wrong: (ok? a) => (ok? (term a)) => applied to the term

;;; 1.33
(define (filtered-accumulate op start term a next b keep?)
  (let go ((a a)) (cond ((> a b) start) ((keep? a) (op (term a) (go (next a)))) (else (go (next a))))))

;;; 1.37
(define (cont-frac n d k) (do ((i k (- i 1)) (tail 0 (/ (n i) (+ (d i) tail)))) ((= i 0) tail)))
(define (cont-frac-rec n d k) (let from ((j 1)) (if (> j k) 0 (/ (n j) (+ (d j) (from (+ j 1)))))))
;; wrong: (= i 0) => (= i 1) => gave 0, but should give 1.
;; wrong: (i k => (i (- k 1) => one term too few
;; wrong: (i k => (i (+ k 1) => one term too many
;; wrong: (n i) (+ (d i) => (n (- i 1)) (+ (d (- i 1)) => counted from 0
;; wrong: (i k (- i 1)) (tail 0 (/ (n i) (+ (d i) tail)))) ((= i 0) => (i 1 (+ i 1)) (tail 0 (/ (n i) (+ (d i) tail)))) ((> i k) => from the last to the first
;; wrong: (> j k) => (>= j k) => another one is right

;;; 1.37
(define (cont-frac n d k) (fold (lambda (i tail) (/ (n i) (+ (d i) tail))) 0 (iota k k -1)))
(define (cont-frac n d k) (if (zero? k) 0 (/ (n 1) (+ (d 1) (cont-frac (compose n inc) (compose d inc) (dec k))))))

;;; 1.38 loose
(define (d i) (if (= (remainder i 3) 2) (* 2/3 (+ i 1)) 1))
(define approx-e (+ 2 (cont-frac (lambda (i) 1.) d 15)))
;; wrong: 3) 2) => 3) 1) => gave 1, but should give 2.718282

;;; 1.38 loose
(display (cont-frac (const 1.) (lambda (i) (if (divides? 3 (inc i)) (- (inc i) (/ (inc i) 3)) 1)) 20))

;;; 1.39
(define (tan-cf x k) (cont-frac (lambda (i) (if (= i 1) x (- (* x x)))) (lambda (i) (+ i i -1)) k))
;; wrong: (- (* x x)) => (* x x) => subtracted

;;; 1.39
(define (tan-cf x k) (let from ((i 1)) (if (> i k) 0 (/ x (- (dec (* 2 i)) (* x (from (inc i))))))))

;;; 1.40
(define (cubic a b c) (lambda (x) (+ c (* x (+ b (* x (+ a x)))))))
;; wrong: (+ a x) => (* a x) => gave 0, but should give 1

;;; 1.40
(define ((cubic a b c) x) (+ (cube x) (* a (square x)) (* b x) c))

;;; 1.41
(define (double f) (lambda (x) (f (f x))))
;; wrong: (f (f x)) => (* 2 (f x)) => gave 4, but should give 3

;;; 1.41
(define (double f) (compose f f))

;;; 1.42
(define ((compose f g) x) (f (g x)))
;; wrong: (f (g x)) => (g (f x)) => other order

;;; 1.42
(define (compose f g) (lambda arguments (f (apply g arguments))))

;;; 1.43
(define (repeated f n) (if (= n 1) f (compose f (repeated f (- n 1)))))
;; wrong: (compose f (repeated f (- n 1))) => (repeated (compose f f) (- n 1)) => doubles
;; wrong: (= n 1) => (= n 0) => once too often

;;; 1.43
(define ((repeated f n) x) (if (zero? n) x ((repeated f (dec n)) (f x))))

;;; 1.44
(define (smooth f) (lambda (x) (/ (+ (f (- x dx)) (f x) (f (+ x dx))) 3)))
;; wrong: (- x dx) => (+ x dx) => gave 3.0000066666666663, but should give 3

;;; 1.44 loose
(define ((smooth f dx) x) (* 1/3 (apply + (map f (list x (- x dx) (+ x dx))))))

;;; 1.45 loose
(define (root n x)
  (fixed-point ((repeated average-damp (floor (log n 2))) (lambda (y) (/ x (expt y (- n 1))))) 1.))
;; wrong: (floor (log n 2)) => 1 => out of steps

;;; 1.45
(define (nth-root x n)
  (let damp ((f (lambda (y) (/ x (expt y (dec n))))) (n n))
    (if (< n 2) (fixed-point f 1.) (damp (average-damp f) (/ n 2)))))

;;; 1.46
(define (iterative-improve done? better) (lambda (x) (do ((x x (better x))) ((done? x) x))))
;; wrong: ((done? x) x) => (#t (better x)) => gave 2, but should give 101

;;; 1.46 loose
(define ((iterative-improve close? improve) guess)
  (if (close? guess (improve guess)) (improve guess) ((iterative-improve close? improve) (improve guess))))
