;;; Numbers

;; The ratio of a circle's circumference to its diameter.
(define pi 3.141592653589793)
;; One more than x.
(define (1+ x) (+ x 1))
(define add1 1+)
;; One less than x.
(define (-1+ x) (- x 1))
(define sub1 -1+)
(define 1- -1+)
(define sqr square)
;; Whether x is above 0.
(define (positive? x) (> x 0))
;; Whether x is below 0.
(define (negative? x) (< x 0))
;; Whether the number is a float.
(define (inexact? x) (not (exact? x)))
;; Whether x is an exact whole number.
(define (exact-integer? x) (and (integer? x) (exact? x)))
;; Whether x is an exact whole number, 0 or more.
(define (exact-nonnegative-integer? x) (and (exact-integer? x) (>= x 0)))
;; Whether x is an exact whole number, 1 or more.
(define (exact-positive-integer? x) (and (exact-integer? x) (> x 0)))
;; Whether x is an exact number.
(define (exact-rational? x) (and (number? x) (exact? x)))
;; Whether x is "not a number".
(define (nan? x) (not (= x x)))
(define real? number?)
(define complex? number?)
(define exact inexact->exact)
(define inexact exact->inexact)
;; The nearest integer, exact.
(define (round->exact x) (exact (round x)))
(define exact-round round->exact)
;; The floor, exact.
(define (floor->exact x) (exact (floor x)))
(define exact-floor floor->exact)
;; The ceiling, exact.
(define (ceiling->exact x) (exact (ceiling x)))
(define exact-ceiling ceiling->exact)
;; The whole part, exact.
(define (truncate->exact x) (exact (truncate x)))
(define exact-truncate truncate->exact)
;; The integer times 2 to the power k, rounded down.
(define (arithmetic-shift n k) (floor (* n (expt 2 k))))
;; The largest integer whose square is at most n.
(define (integer-sqrt n)
  (do ((x n (quotient (+ x (quotient n x)) 2))) ((<= (* x x) n) x)))

;; The number itself, since every number here is real.
(define (real-part z) (+ z))
;; 0, since every number here is real.
(define (imag-part z) (if (number? z) 0 (error "imag-part needs a number, but got" z)))
;; The same as abs.
(define (magnitude z) (abs z))
;; Pi for a negative number, and otherwise 0.
(define (angle z) (if (negative? z) (acos -1) 0))

;; The least common multiple.
(define (lcm . numbers)
  (define (of-two a b)
    (let ((common (gcd a b))) (if (zero? common) common (abs (* a (/ b common))))))
  (if (null? numbers) 1 (fold of-two (car numbers) numbers)))

;; The simplest rational within tolerance of x.
(define (rationalize x tolerance)
  (define (simplest low high)
    (let ((whole (floor low)))
      (cond ((= whole low) whole)
            ((< whole (floor high)) (+ whole 1))
            (else (+ whole (/ (simplest (/ (- high whole)) (/ (- low whole)))))))))
  (let ((low (- x (abs tolerance))) (high (+ x (abs tolerance))))
    (cond ((> low 0) (simplest low high))
          ((< high 0) (- (simplest (- high) (- low))))
          (else (- low low)))))

;; Seconds since the program started; under a #lang line, whole microseconds.
(define (runtime)
  (if (eq? (%dialect) 'book) (%clock #f) (round->exact (* 1e6 (%clock #f)))))
;; Milliseconds since 1970, as a float.
(define (current-inexact-milliseconds) (* 1000 (%clock #t)))
(define real-time current-inexact-milliseconds)
;; Whole milliseconds since 1970.
(define (current-milliseconds) (floor->exact (current-inexact-milliseconds)))
(define real-time-clock current-milliseconds)
;; Whole seconds since 1970.
(define (current-seconds) (floor->exact (%clock #t)))
(define current-time current-seconds)
;; Whole seconds since 1900.
(define (get-universal-time) (+ (current-seconds) 2208988800))

;; A whole number from 0 up to but not including n.
(define (random-integer n) (random n))
;; A float between 0 and 1.
(define (random-real) (random 1.))
;; The source of random numbers. There is only one, and it starts at random unless it is seeded.
(define default-random-source 'default-random-source)
;; Does nothing: see default-random-source.
(define (random-source-randomize! source) (void))
