;;; 1.3
(define (top-two x y z)
  (cond ((and (<= x y) (<= x z)) (+ (* y y) (* z z))) (else (top-two y z x))))
;; wrong: (* z z) => (* x x)

;;; 1.7
(define (root x)
  (let try ((old 0.) (guess 1.))
    (if (< (abs (- guess old)) (* guess .001)) guess (try guess (improve guess x)))))
;; wrong: (* guess .001) => .001

;;; 1.8
(define (cube-rt x)
  (let try ((y 1.)) (if (< (abs (- (* y y y) x)) .001) y (try (/ (+ (/ x (* y y)) y y) 3)))))
;; wrong: (- (* y y y) x) => (- (* y y) x)

;;; 1.11
(define (slow n) (if (< n 3) n (+ (slow (- n 1)) (* 2 (slow (- n 2))) (* 3 (slow (- n 3))))))
(define (quick n) (do ((i 0 (+ i 1)) (a 0 b) (b 1 c) (c 2 (+ c b b a a a))) ((= i n) a)))
;; wrong: (define (quick n) => (define (quick n m) => recursive process

;;; 1.12
(define (element r c) (if (or (= c 0) (= c r)) 1 (+ (element (- r 1) (- c 1)) (element (- r 1) c))))
;; wrong: (+ (element => (* (element

;;; 1.16
(define (power b n)
  (let loop ((a 1) (b b) (n n))
    (cond ((= n 0) a) ((even? n) (loop a (* b b) (/ n 2))) (else (loop (* a b) b (- n 1))))))
;; wrong: (even? n) => #f => logarithmically
;; wrong: (loop (* a b) b (- n 1)) => (* b (loop a b (- n 1))) => recursive process
;; wrong: ((= n 0) a) => (#t (expt b n)) => built in

;;; 1.17
(define (mul a b) (cond ((= b 0) 0) ((even? b) (double (mul a (halve b)))) (else (+ a (mul a (- b 1))))))
;; wrong: (even? b) => #f => logarithmically

;;; 1.18
(define (times a b)
  (do ((a a (double a)) (b b (quotient b 2)) (sum 0 (if (odd? b) (+ sum a) sum))) ((= b 0) sum)))
;; wrong: (odd? b) => (even? b)

;;; 1.19
(define (fib n)
  (let loop ((a 1) (b 0) (p 0) (q 1) (n n))
    (cond ((= n 0) b)
          ((even? n) (loop a b (+ (* p p) (* q q)) (* q (+ q p p)) (/ n 2)))
          (else (loop (+ (* q (+ a b)) (* a p)) (+ (* b p) (* a q)) p q (- n 1))))))
;; wrong: (+ q p p) => (+ q p)

;;; 1.23
(define (next d) (if (= d 2) 3 (+ d 2)))
;; wrong: (= d 2) => (= d 1)

;;; 1.27
(define (fools? n) (let try ((a 1)) (or (= a n) (and (= (expmod a n n) a) (try (+ a 1))))))
;; wrong: (or (= a n) => (or (= a 3)

;;; 1.28
(define (witness-power a e n)
  (cond ((= e 0) 1)
        ((odd? e) (remainder (* a (witness-power a (- e 1) n)) n))
        (else (let* ((x (witness-power a (/ e 2) n)) (y (remainder (* x x) n)))
                (if (and (= y 1) (< 1 x (- n 1))) 0 y)))))
(define (probably-prime? n) (= 1 (witness-power (+ 1 (random (- n 1))) (- n 1) n)))
;; wrong: (< 1 x (- n 1)) => #f

;;; 1.29
(define (integrate f a b n)
  (define h (/ (- b a) n))
  (define (term k) (* (cond ((or (= k 0) (= k n)) 1) ((odd? k) 4) (else 2)) (f (+ a (* k h)))))
  (* (/ h 3) (sum term 0 inc n)))
;; wrong: (+ a (* k h)) => (* k h)

;;; 1.30
(define (sum term a next b) (let go ((a a) (so-far 0)) (if (> a b) so-far (go (next a) (+ so-far (term a))))))
;; wrong: (term a))) => a)) => term is not applied
;; wrong: (go (next a) => (go (+ a 1) => next is not used

;;; 1.31
(define (product-rec term a next b) (if (> a b) 1 (* (term a) (product-rec term (next a) next b))))
;; wrong: b) 1 => b) 0 => an empty product

;;; 1.32
(define (accumulate join empty term a next b)
  (if (> a b) empty (join (term a) (accumulate join empty term (next a) next b))))
;; wrong: b) empty => b) 0

;;; 1.33
(define (filtered-accumulate ok? join so-far term a next b)
  (if (> a b) so-far (filtered-accumulate ok? join (if (ok? a) (join so-far (term a)) so-far) term (next a) next b)))
;; wrong: (ok? a) => (ok? (term a)) => applied to the term

;;; 1.37
(define (cont-frac n d k) (do ((i k (- i 1)) (tail 0 (/ (n i) (+ (d i) tail)))) ((= i 0) tail)))
;; wrong: (= i 0) => (= i 1)
;; wrong: (i k => (i (- k 1) => one term too few

;;; 1.38
(define (d i) (if (= (remainder i 3) 2) (* 2/3 (+ i 1)) 1))
(define approx-e (+ 2 (cont-frac (lambda (i) 1.) d 15)))
;; wrong: 3) 2) => 3) 1)

;;; 1.39
(define (tan-cf x k) (cont-frac (lambda (i) (if (= i 1) x (- (* x x)))) (lambda (i) (+ i i -1)) k))
;; wrong: (- (* x x)) => (* x x) => subtracted

;;; 1.40
(define (cubic a b c) (lambda (x) (+ c (* x (+ b (* x (+ a x)))))))
;; wrong: (+ a x) => (* a x)

;;; 1.41
(define (double f) (lambda (x) (f (f x))))
;; wrong: (f (f x)) => (* 2 (f x))

;;; 1.42
(define ((compose f g) x) (f (g x)))
;; wrong: (f (g x)) => (g (f x)) => other order

;;; 1.43
(define (repeated f n) (if (= n 1) f (compose f (repeated f (- n 1)))))
;; wrong: (compose f (repeated f (- n 1))) => (repeated (compose f f) (- n 1)) => doubles

;;; 1.44
(define (smooth f) (lambda (x) (/ (+ (f (- x dx)) (f x) (f (+ x dx))) 3)))
;; wrong: (- x dx) => (+ x dx)

;;; 1.45
(define (root n x)
  (fixed-point ((repeated average-damp (floor (log n 2))) (lambda (y) (/ x (expt y (- n 1))))) 1.))
;; wrong: (floor (log n 2)) => 1

;;; 1.46
(define (iterative-improve done? better) (lambda (x) (do ((x x (better x))) ((done? x) x))))
;; wrong: ((done? x) x) => (#t (better x))
