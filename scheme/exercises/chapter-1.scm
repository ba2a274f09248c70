;;; Chapter 1. docs/exercises.md describes this format.

(version 1)

(exercise "1.3" "Add the squares of the larger two of three numbers"
  (find (sum-of-larger-squares a b c))
  (for ((a 1 2 3 -4) (b 1 2 3 -4) (c 1 2 3 -4))
    (expect (sum-of-larger-squares a b c)
            (- (+ (square a) (square b) (square c)) (square (min a b c))))))

(exercise "1.7" "Square roots that stay accurate for very small and very large numbers"
  (given (define (improve guess x) (average guess (/ x guess))))
  (either (((header call) ((sqrt x) (sqrt x)) ((sqrt-iter guess x) (sqrt-iter 1. x))
                          ((sqrt-iter guess last x) (sqrt-iter 1. 2. x))))
    (find header)
    (for (((x root) (4 2) (2 1.414) (.0001 .01) (1e-10 1e-5) (1e13 3162278) (3e30 1.732e15)))
      (expect call root (within-percent 2)))))

(exercise "1.8" "Cube roots by Newton's method"
  (either (((header call) ((cube-root x) (cube-root x)) ((cube-root-iter guess x) (cube-root-iter 1. x))))
    (find header)
    (for (((x root) (8 2) (1 1) (27 3) (2 1.26) (1000 10)))
      (expect call root (within-percent 1)))))

(exercise "1.11" "A recurrence on three terms, as an iterative process"
  (find (f n))
  (for (((n value) (0 0) (1 1) (2 2) (3 4) (4 11) (5 25) (10 1892)))
    (expect (f n) value))
  (grows depth constant (n 6 16) (f n)))

(exercise "1.12" "An element of Pascal's triangle"
  (find (pascal row column))
  (define (choose n k) (/ (factorial n) (factorial k) (factorial (- n k))))
  (either ((call (pascal row column) (pascal column row)) (start 1 0))
    (for (((row column) (1 1) (2 1) (2 2) (3 2) (3 3) (4 2) (5 3) (6 2) (9 4)))
      (expect call (choose (- row start) (- column start))))))

(exercise "1.16" "Powers by successive squaring, as an iterative process"
  (find (fast-expt b n))
  (for ((n 0 1 2 3 4 5 6 7 10 13) (b 2 3))
    (expect (fast-expt b n) (expt b n)))
  (grows depth constant (n 7 4095) (fast-expt 1 n))
  (grows steps logarithmic (n 63 4095) (fast-expt 1 n)))

(exercise "1.17" "Multiplication by doubling and halving"
  (find (fast-times a b))
  (given (define (double x) (+ x x)) (define (halve x) (/ x 2)))
  (for ((b 1 2 3 4 7 10 0) (a 1 5 12))
    (expect (fast-times a b) (* a b)))
  (grows steps logarithmic (n 63 4095) (fast-times n n)))

(exercise "1.18" "Multiplication by doubling and halving, as an iterative process"
  (find (fast-times a b))
  (given (define (double x) (+ x x)) (define (halve x) (/ x 2)))
  (for ((b 1 2 3 4 7 10 0) (a 1 5 12))
    (expect (fast-times a b) (* a b)))
  (grows depth constant (n 7 4095) (fast-times n n))
  (grows steps logarithmic (n 63 4095) (fast-times n n)))

(exercise "1.19" "Fibonacci numbers in a logarithmic number of steps"
  (find (fib n))
  (for (((n value) (0 0) (1 1) (2 1) (3 2) (4 3) (5 5) (8 21) (13 233) (20 6765)))
    (expect (fib n) value))
  (grows steps logarithmic (n 31 1023) (fib n)))

(exercise "1.23" "Look for a divisor among 2 and the odd numbers only"
  (ask (next divisor))
  (given "1.2.6" smallest-divisor)
  (for (((d after) (2 3) (3 5) (5 7) (21 23)))
    (expect (next d) after))
  (for (((n d) (2 2) (4 2) (9 3) (35 5) (199 199) (19999 7)))
    (expect (smallest-divisor n) d)))

(exercise "1.27" "Whether a number passes Fermat's test for every base"
  (find (passes-fermat? n))
  (given "1.2.6")
  (for (((carmichael other) (561 9) (1105 15) (1729 100) (2465 341)))
    (expect (map passes-fermat? (list carmichael other)) '(#t #f))))

(exercise "1.28" "The Miller-Rabin test, which no composite number fools for long"
  (either (((header call) ((miller-rabin n times) (miller-rabin n 1)) ((miller-rabin n) (miller-rabin n))))
    (find header)
    (define (passes-often? n) (every (lambda (try) call) (iota 30)))
    (for (((prime composite) (7 15) (13 100) (101 561) (103 1729) (1009 252601) (1013 3215031751)))
      (expect (map passes-often? (list prime composite)) '(#t #f)))))

(exercise "1.29" "Integration by Simpson's rule"
  (find (simpson f a b n))
  (given "1.3.1")
  (for (((f a b area) (cube 0 1 1/4) (square 0 3 9) (cube 1 3 20) ((lambda (x) 1) 2 4 2)))
    (for ((n 4 16))
      (expect (simpson f a b n) area))))

(exercise "1.30" "A general sum, as an iterative process"
  (ask (sum term a next b))
  (given "1.3.1")
  (for (((a b) (1 1) (1 2) (2 1) (1 4) (3 9)))
    (for (((term next step) (identity inc 1) (square inc 1) (cube (lambda (x) (+ x 2)) 2)))
      (expect (sum term a next b) (apply + (map term (range a (+ b 1) step)))
        (mistake "term is not applied" (apply + (range a (+ b 1) step)))
        (mistake "next is not used" (apply + (map term (range a (+ b 1))))))))
  (grows depth constant (n 10 100) (sum identity 1 inc n)))

(exercise "1.31" "A general product"
  (ask (product term a next b))
  (for (((a b) (2 2) (1 3) (2 1) (3 7)))
    (for (((term next step) (identity inc 1) (square (lambda (x) (+ x 2)) 2)))
      (expect (product term a next b) (apply * (map term (range a (+ b 1) step)))
        (mistake "an empty product is 1, not 0" 0)))))

(exercise "1.32" "One procedure behind both sum and product"
  (ask (accumulate combiner null-value term a next b))
  (for (((a b) (2 2) (1 3) (2 1) (3 7)) ((op null) (+ 0) (* 1) (max -1)))
    (for (((term next step) (identity inc 1) (square (lambda (x) (+ x 2)) 2)))
      (expect (accumulate op null term a next b) (apply op null (map term (range a (+ b 1) step)))))))

(exercise "1.33" "Accumulate only over the values that pass a test"
  (ask (filtered-accumulate combiner null-value term a next b keep?))
  (define (prime? n) (and (memv n '(2 3 5 7)) #t))
  (either ((call (filtered-accumulate op null term a inc b keep?)
                 (filtered-accumulate keep? op null term a inc b)
                 (filtered-accumulate op keep? null term a inc b)
                 (filtered-accumulate op null keep? term a inc b)
                 (filtered-accumulate op null term keep? a inc b)
                 (filtered-accumulate op null term a keep? inc b)
                 (filtered-accumulate op null term a inc keep? b)))
    (for (((a b) (3 3) (2 2) (2 1) (2 9)) ((op null) (+ 0) (* 1)) ((term keep?) (identity odd?) (square prime?)))
      (expect call (apply op null (map term (filter keep? (range a (+ b 1)))))
        (mistake "the test is applied to the term, not to the value in the range"
                 (apply op null (filter keep? (map term (range a (+ b 1))))))))))

(exercise "1.37" "A continued fraction of k terms"
  (ask (cont-frac n d k))
  (define (fraction n d indexes) (fold-right (lambda (i rest) (/ (n i) (+ (d i) rest))) 0 indexes))
  (for (((n d) ((lambda (i) 1.) (lambda (i) 1.)) ((lambda (i) 1.) identity) (square inc)) (k 1 2 3 6))
    (expect (cont-frac n d k) (fraction n d (iota k 1))
      (mistake "the terms are taken from the last to the first" (fraction n d (iota k k -1)))
      (mistake "it takes one term too few" (fraction n d (iota (- k 1) 1)))
      (mistake "it takes one term too many" (fraction n d (iota (+ k 1) 1)))
      (mistake "the terms are counted from 0, not from 1" (fraction n d (iota k))))))

(exercise "1.38" "Approximate e by a continued fraction"
  (given (define (cont-frac n d k)
           (fold-right (lambda (i rest) (/ (n i) (+ (d i) rest))) 0 (iota k 1))))
  (either (((header call) ((approximate-e k) (approximate-e 20)) (approximate-e (value-of approximate-e)))
           (wanted 2.718282 .718282))
    (find header)
    (expect call wanted (within .0001))))

(exercise "1.39" "The tangent by a continued fraction"
  (ask (tan-cf x k))
  (given (define (cont-frac n d k)
           (fold-right (lambda (i rest) (/ (n i) (+ (d i) rest))) 0 (iota k 1))))
  (for ((x 1. .5 -1.2 3.))
    (expect (tan-cf x 20) (tan x)
      (mistake "the terms after the first must be subtracted" (/ (- (exp (* 2 x)) 1) (+ (exp (* 2 x)) 1))))))

(exercise "1.40" "A cubic, as a procedure for Newton's method"
  (ask (cubic a b c))
  (given "1.3.4")
  (for ((x 0 1 2 -3) ((a b c) (0 0 0) (2 3 5)))
    (expect ((cubic a b c) x) (+ (* x x x) (* a x x) (* b x) c))))

(exercise "1.41" "A procedure that applies another twice"
  (ask (double f))
  (expect ((double inc) 1) 3)
  (expect ((double square) 3) 81)
  (expect (((double (double double)) inc) 5) 21))

(exercise "1.42" "The composition of two procedures"
  (ask (compose f g))
  (for ((f square inc) (g inc cube))
    (expect ((compose f g) 6) (f (g 6))
      (mistake "the procedures are applied in the other order" (g (f 6))))))

(exercise "1.43" "A procedure applied n times"
  (ask (repeated f n))
  (define (times n f x) (if (= n 0) x (times (- n 1) f (f x))))
  (for ((n 1 2 3 4 5) ((f x) (inc 0) (square 2)))
    (expect ((repeated f n) x) (times n f x)
      (mistake "it applies f once too often" (times (+ n 1) f x))
      (mistake "each step doubles the applications, where it should add one" (times (expt 2 (- n 1)) f x)))))

(exercise "1.44" "Smooth a function"
  (either (((header call) ((smooth f) (smooth f)) ((smooth f dx) (smooth f .001))))
    (ask header)
    (given "1.3.4" (define (repeated f n) (if (= n 0) identity (compose f (repeated f (- n 1))))))
    (for (((f x value) ((lambda (x) (+ (* 3 x) 1)) 2 7)
                       ((lambda (x) (if (= x 1) 3 0)) 1 1)
                       ((lambda (x) (if (> x 1) 3 0)) 1 1)
                       ((lambda (x) (if (< x 1) 3 0)) 1 1)))
      (expect (call x) value))))

(exercise "1.45" "Roots of any degree, by repeated damping"
  (find (nth-root x n))
  (given "1.3.4" (define (repeated f n) (if (< n 1) identity (compose f (repeated f (- n 1))))))
  (either ((call (nth-root x n) (nth-root n x)))
    (for (((x n) (9 2) (27 3) (81 4) (243 5) (6561 8) (43046721 16)))
      (expect call 3 (within .01)))))

(exercise "1.46" "Improve a guess until it is good enough"
  (ask (iterative-improve good-enough? improve))
  ;; The test may be given the guess alone, or the guess and its neighbour.
  (define (above-100? . guesses) (> (apply max guesses) 100))
  (define (near-root-of-2? . guesses) (< (abs (- (square (car guesses)) 2)) 1e-9))
  (expect ((iterative-improve near-root-of-2? (lambda (x) (average x (/ 2 x)))) 1.) 1.414214 (within .0001))
  (expect ((iterative-improve above-100? inc) 1) 101 (within 1)))
