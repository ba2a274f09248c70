;;; 1.1 worked
;; wrong: value-4 6 => value-4 10 => for `value-4` you predict 10, but that is not what happens
;; incomplete: value-2 8 => value-2 (- 9 1) => `value-2` is computed, so it is no prediction: write
;;     the value

;;; 1.2 worked
;; wrong: (- 2 7) => (- 7 2) => your expression gives 37/150, which is not the value of the fraction

;;; 1.3 worked
;; wrong: ((<= b c) => ((>= b c) => (sum-of-larger-squares 2 1 2) gave 5, but should give 8

;;; 1.3 another
(define (top-two x y z)
  (cond ((and (<= x y) (<= x z)) (+ (* y y) (* z z))) (else (top-two y z x))))
;; unclear: (* z z) => (* x x) => gave 2, but should give 5

;;; 1.4 worked
;; wrong: negative 8 => negative -2 => for `with-negative` you predict -2, but that is not what
;;     happens

;;; 1.5 worked
;; wrong: result 'never => result 0 => for `result` you predict 0, but that is not what happens

;;; 1.6 worked
;; wrong: result 'never => result 3 => for `result` you predict 3, but that is not what happens

;;; 1.7 worked
;; wrong: (* .0001 guess) => .0001 => gave 6.103515625005462e-5, but should give .0000000001, to
;;     within 3%

;;; 1.7 another
(define (root x)
  (let try ((old 0.) (guess 1.))
    (if (< (abs (- guess old)) (* guess .001)) guess (try guess (improve guess x)))))
;; unclear: (* guess .001) => .001 => gave 9.765625000000035e-4, but should give .0000000001

;;; 1.8 worked
;; limit: (abs (* .0001 guess)) => (* .0001 guess) => in (cube-root -27)

;;; 1.8 another
(define (cube-rt x)
  (let try ((y 1.)) (if (< (abs (- (* y y y) x)) .001) y (try (/ (+ (/ x (* y y)) y y) 3)))))
;; unclear: (- (* y y y) x) => (- (* y y) x) => out of steps

;;; 1.9 worked
;; wrong: process 'iterative => process 'recursive => for `second-process` you predict recursive,
;;     but that is not what

;;; 1.10 worked
;; wrong: (g n) (expt 2 n) => (g n) (A 1 n) => f, g and h are to be written without A

;;; 1.11 worked
;; wrong: (if (< n 3) n (iter 0 1 2 n)) => (f n) => (f-iterative 16) has 15 calls in progress at
;;     once, where (f-iterative
;; incomplete: (iter 0 1 2 n) => <??> => `f-iterative` is still to be filled in
;; wrong: (* 3 a) => (* 2 a) => (f-iterative 5) gave 22, but should give 25

;;; 1.11 another
(define (slow n) (if (< n 3) n (+ (slow (- n 1)) (* 2 (slow (- n 2))) (* 3 (slow (- n 3))))))
(define (quick n) (do ((i 0 (+ i 1)) (a 0 b) (b 1 c) (c 2 (+ c b b a a a))) ((= i n) a)))
;; unclear: (+ c b b a a a) => (+ c b a a a) => If it is `quick`

;;; 1.12 worked
;; wrong: (+ (pascal => (* (pascal => (pascal 3 2) gave 1, but should give 2

;;; 1.12 another
(define (element r c) (if (or (= c 0) (= c r)) 1 (+ (element (- r 1) (- c 1)) (element (- r 1) c))))
;; unclear: (+ (element => (* (element => gave 1, but should give 2

;;; 1.14 worked
;; wrong: ways 4 => ways 3 => for `ways` you predict 3, but that is not what happens

;;; 1.15 worked
;; wrong: calls-of-p 5 => calls-of-p 6 => for `calls-of-p` you predict 6, but that is not what
;;     happens

;;; 1.16 worked
;; wrong: (iter (* a b) b (- n 1)) => (* b (iter a b (- n 1))) => (fast-expt 2 4095) has 13 calls in
;;     progress at once, where (fast-expt

;;; 1.16 another
(define (power b n)
  (let loop ((a 1) (b b) (n n))
    (cond ((= n 0) a) ((even? n) (loop a (* b b) (/ n 2))) (else (loop (* a b) b (- n 1))))))
;; unclear: (even? n) => #f => logarithmically
;; unclear: (loop (* a b) b (- n 1)) => (* b (loop a b (- n 1))) => recursive process
;; unclear: ((= n 0) a) => (#t (expt b n)) => built in

;;; 1.17 worked
;; wrong: (double (fast-times a (halve b))) => (+ a (fast-times a (- b 1))) => (fast-times 4095
;;     4095) takes 4,096 steps, where (fast-times 63 63)

;;; 1.17 another
(define (mul a b)
  (cond ((= b 0) 0) ((even? b) (double (mul a (halve b)))) (else (+ a (mul a (- b 1))))))
;; unclear: (even? b) => #f => logarithmically

;;; 1.18 worked
;; wrong: (double a) => a => (fast-times 5 12) gave 10, but should give 60

;;; 1.18 another
(define (times a b)
  (do ((a a (double a)) (b b (quotient b 2)) (sum 0 (if (odd? b) (+ sum a) sum))) ((= b 0) sum)))
;; unclear: (odd? b) => (even? b) => gave 0, but should give 1

;;; 1.19 worked
;; wrong: (* 2 p q) => (* p q) => (fib 4) gave 2, but should give 3

;;; 1.19 another
(define (fib n)
  (let loop ((a 1) (b 0) (p 0) (q 1) (n n))
    (cond ((= n 0) b)
          ((even? n) (loop a b (+ (* p p) (* q q)) (* q (+ q p p)) (/ n 2)))
          (else (loop (+ (* q (+ a b)) (* a p)) (+ (* b p) (* a q)) p q (- n 1))))))
;; wrong: (+ q p p) => (+ q p) => gave 2, but should give 3

;;; 1.20 worked
;; wrong: order 18 => order 14 => for `in-normal-order` you predict 14, but that is not what happens

;;; 1.21 worked
;; wrong: of-19999 7 => of-19999 19999 => for `of-19999` you predict 19999, but that is not what
;;     happens

;;; 1.22 worked
;; wrong: (<= low high) => (< low high) => should be (11 13 15), and not (11 13)

;;; 1.23 worked
;; wrong: (+ divisor 2) => (+ divisor 4) => (next 3) gave 7, but should give 5

;;; 1.23 another
(define (next d) (if (= d 2) 3 (+ d 2)))
;; wrong: (= d 2) => (= d 1) => gave 4, but should give 3

;;; 1.27 worked
;; wrong: (= a n) => (= a 3) => (passes-fermat? 341) gave #t, but should give #f

;;; 1.27 another
(define (fools? n) (let try ((a 1)) (or (= a n) (and (= (expmod a n n) a) (try (+ a 1))))))
;; unclear: (or (= a n) => (or (= a 3) => gave #t, but should give #f

;;; 1.28 worked
;; wrong: (= result 1) => (= result -1) => this is true, but should not be: (miller-rabin 56052361
;;     1) is true 30

;;; 1.28 another
(define (witness-power a e n)
  (cond ((= e 0) 1)
        ((odd? e) (remainder (* a (witness-power a (- e 1) n)) n))
        (else (let* ((x (witness-power a (/ e 2) n)) (y (remainder (* x x) n)))
                (if (and (= y 1) (< 1 x (- n 1))) 0 y)))))
(define (probably-prime? n) (= 1 (witness-power (+ 1 (random (- n 1))) (- n 1) n)))
;; unclear: (< 1 x (- n 1)) => #f => it is not clear which is the answer. If it is
;;     `probably-prime?`: this

;;; 1.29 worked
;; wrong: (else 2) => (else 4) => (simpson cube 0 1 4) gave 13/48, but should give 1/4

;;; 1.29 another
(define (integrate f a b n)
  (define h (/ (- b a) n))
  (define (term k) (* (cond ((or (= k 0) (= k n)) 1) ((odd? k) 4) (else 2)) (f (+ a (* k h)))))
  (* (/ h 3) (sum term 0 inc n)))
;; unclear: (+ a (* k h)) => (* k h) => gave 1/3, but should give 7/3

;;; 1.30 worked
;; wrong: (term a) => a => term is not applied

;;; 1.30 another
(define (sum term a next b)
  (let go ((a a) (so-far 0)) (if (> a b) so-far (go (next a) (+ so-far (term a))))))
;; wrong: (term a))) => a)) => term is not applied
;; wrong: (go (next a) => (go (+ a 1) => next is not used

;;; 1.31 worked
;; wrong: (iter a 1) => (iter a 0) => an empty product is 1, not 0
;; wrong: (* 4. (product => (* 2. (product => gave 1.5715803527661332, but should give 3.1416, to
;;     within .01

;;; 1.31 another
(define (product-rec term a next b) (if (> a b) 1 (* (term a) (product-rec term (next a) next b))))
(define (product-iter term a next b)
  (let go ((a a) (all 1)) (if (> a b) all (go (next a) (* all (term a))))))
;; unclear: b) 1 => b) 0 => an empty product

;;; 1.32 worked
;; wrong: (iter a null-value) => (iter a 0) => gave 0, but should give 2

;;; 1.32 another
(define (accumulate join empty term a next b)
  (if (> a b) empty (join (term a) (accumulate join empty term (next a) next b))))
(define (accumulate-iter join all term a next b)
  (if (> a b) all (accumulate-iter join (join all (term a)) term (next a) next b)))
;; wrong: b) empty => b) 0 => gave 0, but should give 2

;;; 1.33 worked
;; wrong: (keep? a) => (keep? (term a)) => the test is applied to the term, not to the value in the
;;     range

;;; 1.33 another
(define (filtered-accumulate ok? join so-far term a next b)
  (if
    (> a b)
    so-far
    (filtered-accumulate ok? join (if (ok? a) (join so-far (term a)) so-far) term (next a) next b)))
;; unclear: (ok? a) => (ok? (term a)) => applied to the term

;;; 1.34 worked
;; wrong: result 'error => result 'never => for `result` you predict never, but that is not what
;;     happens

;;; 1.35 worked
;; wrong: (/ 1 x) => (/ 2 x) => gave 2.0000028610256777, but should give 1.618, to within .001

;;; 1.36 worked
;; wrong: (display guess) => (display first-guess) => from 9, the guesses for x -> (x + 1) / 2
;;     include (5 3 2 1.5), but it

;;; 1.37 worked
;; wrong: (> i k) => (= i k) => it takes one term too few

;;; 1.37 another
(define (cont-frac n d k) (do ((i k (- i 1)) (tail 0 (/ (n i) (+ (d i) tail)))) ((= i 0) tail)))
(define (cont-frac-rec n d k) (let from ((j 1)) (if (> j k) 0 (/ (n j) (+ (d j) (from (+ j 1)))))))
;; wrong: (= i 0) => (= i 1) => gave 0, but should give 1.
;; wrong: (i k => (i (- k 1) => one term too few
;; wrong: (i k => (i (+ k 1) => one term too many
;; wrong: (n i) (+ (d i) => (n (- i 1)) (+ (d (- i 1)) => counted from 0
;; wrong: (i k (- i 1)) (tail 0 (/ (n i) (+ (d i) tail)))) ((= i 0) => (i 1 (+ i 1)) (tail 0 (/ (n
;;     i) (+ (d i) tail)))) ((> i k) => from the last to the first
;; unclear: (> j k) => (>= j k) => it takes one term too few

;;; 1.38 worked
;; wrong: (remainder i 3) 2) => (remainder i 3) 1) => gave 2.528958557154478, but should give
;;     2.718282, to within .0001

;;; 1.38 another
(load "ex1.37.scm")
(define (d i) (if (= (remainder i 3) 2) (* 2/3 (+ i 1)) 1))
(define approx-e (+ 2 (cont-frac (lambda (i) 1.) d 15)))
;; unclear: 3) 2) => 3) 1) => gave 1, but should give 2.718282

;;; 1.39 worked
;; wrong: (- (square x)) => (square x) => the terms after the first must be subtracted

;;; 1.39 another
(load "ex1.37.scm")
(define (tan-cf x k) (cont-frac (lambda (i) (if (= i 1) x (- (* x x)))) (lambda (i) (+ i i -1)) k))
;; wrong: (- (* x x)) => (* x x) => subtracted

;;; 1.40 worked
;; wrong: (* b x) => b => ((cubic 0 1 0) 0) gave 1, but should give 0

;;; 1.40 another
(define (cubic a b c) (lambda (x) (+ c (* x (+ b (* x (+ a x)))))))
;; wrong: (+ a x) => (* a x) => gave 0, but should give 1

;;; 1.41 worked
;; wrong: (f (f x)) => (f x) => ((double inc) 1) gave 2, but should give 3

;;; 1.41 another
(define (double f) (lambda (x) (f (f x))))
;; wrong: (f (f x)) => (* 2 (f x)) => gave 4, but should give 3

;;; 1.42 worked
;; wrong: (f (g x)) => (g (f x)) => the procedures are applied in the other order

;;; 1.42 another
(define ((compose f g) x) (f (g x)))
;; wrong: (f (g x)) => (g (f x)) => other order

;;; 1.43 worked
;; wrong: (= n 1) => (= n 0) => it applies f once too often

;;; 1.43 another
(define (repeated f n) (if (= n 1) f (compose f (repeated f (- n 1)))))
;; wrong: (compose f (repeated f (- n 1))) => (repeated (compose f f) (- n 1)) => doubles
;; wrong: (= n 1) => (= n 0) => once too often

;;; 1.44 worked
;; wrong: ((repeated smooth n) f) => (repeated (smooth f) n) => gave 0, but should give 3

;;; 1.44 another
(define (smooth f) (lambda (x) (/ (+ (f (- x dx)) (f x) (f (+ x dx))) 3)))
;; wrong: (- x dx) => (+ x dx) => gave 3.0000066666666663, but should give 3

;;; 1.45 worked
;; limit: (dampings n)) => 1) => out of steps in `nth-root`

;;; 1.45 another
(load "ex1.43.scm")
(define (root n x)
  (fixed-point ((repeated average-damp (floor (log n 2))) (lambda (y) (/ x (expt y (- n 1))))) 1.))
;; unclear: (floor (log n 2)) => 1 => out of steps

;;; 1.46 worked
;; wrong: (try (improve guess)) => (improve guess) => gave 2, but should give 101, to within 1

;;; 1.46 another
(define (iterative-improve done? better) (lambda (x) (do ((x x (better x))) ((done? x) x))))
;; wrong: ((done? x) x) => (#t (better x)) => gave 2, but should give 101
