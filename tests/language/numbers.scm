;;; Numbers.

(list (/ 10 4) (/ 6 -3) (+ 1/3 2/3) (expt 2 -2) (expt 2/3 2)) ; => (5/2 -2 1 1/4 4/9)
(list (sqrt 16) (sqrt 1/4) (sqrt 2) (expt 8 1/3) (exp 0))     ; => (4 1/2 1.4142135623730951 2 1)
(factorial 25)                                          ; => 15511210043330985984000000
(list .5 -.25 100. 1e21 6.02e23 .001 (/ 1. 3))
; => (.5 -.25 100. 1e21 6.02e23 .001 .3333333333333333)
(list 9.8e17 1e18 .00006103515625 .003125010656242753)
; => (980000000000000000. 1e18 .00006103515625 3.125010656242753e-3)
(list (round 2.5) (round 7/2) (round -5/2) (floor -1/2) (exact (truncate 1e18)))
; => (2. 4 -2 -1 1000000000000000000)
(list (modulo -7 2) (remainder -7 2) (quotient 7. 2))   ; => (1 -1 3.)
(list (max 1 2.) (min 1 2.) (gcd) (gcd -4 6) (lcm 4 6)) ; => (2. 1. 0 2 12)
(list (* 0 1.5) (exact .25) (numerator .5) (rationalize 3/10 1/10)) ; => (0 1/4 1. 1/3)
(list #xff #b-101 #e1.5 #i1/2 (string->number "1e2") (string->number "e"))
; => (255 -5 3/2 .5 100. #f)
(number->string 255 16)                                 ; => "ff"
(= 9007199254740993 9007199254740992.)                  ; => #f
(define (order a b) (list (< a b) (<= a b) (> a b) (>= a b) (= a b)))
(order (/ 0. 0.) 1)                                     ; => (#f #f #f #f #f)
(order 1 1.)                                            ; => (#f #t #f #t #t)
(list (eqv? 1.5 1.5) (eqv? 1 1.) (eq? 10000000000 10000000000)) ; => (#t #f #t)
(< 2302 (log (expt 10 1000)) 2303)                      ; => #t
(< (expt 10 20) (random (expt 10 40)) (expt 10 40))     ; => #t
(/ 1 0)                                                 ; error: divide by zero
(modulo 1 0)                                            ; error: divide by zero
(sqrt -4)                                               ; error: complex
(random 0)                                              ; error: positive
(expt 10 (expt 10 12))                                  ; error: out of memory ... `expt`
(make-vector 100000000000)                              ; error: out of memory ... `make-vector`

(list (<= 1 1 2) (<= 2 1) (>= 2 2 1) (>= 1 2))          ; => (#t #f #t #f)
(list (abs -7/2) (denominator 6/4) (ceiling 2.1) (integer-sqrt 99)) ; => (7/2 2 3. 9)
(list (sin 0) (cos 0) (tan 0) (asin 0) (acos 1) (atan 0)) ; => (0 1 0 0 0 0)
(map round->exact (list (* 100 (sin 1)) (* 100 (cos 1)) (* 100 (tan 1)))) ; => (84 54 156)
(map (lambda (angle) (/ pi angle)) (list (asin 1) (acos -1) (atan 1) (atan 1 0))) ; => (2. 1. 4. 2.)
(list (exact->inexact 1/4) (inexact 3) (inexact->exact 1.5)) ; => (.25 3. 3/2)
(list (exact-round 2.6) (floor->exact 2.6) (exact-floor -2.1) (ceiling->exact 2.1)) ; => (3 2 -3 3)
(list (1+ 1) (add1 2) (-1+ 1) (sub1 5) (1- 7) (sqr 3))  ; => (2 3 0 4 6 9)
(define (passing test?) (filter test? (list -1 0 1/2 2. +inf.0)))
(map passing (list zero? positive? negative?))          ; => ((0) (1/2 2. +inf.0) (-1))
(map passing (list exact? inexact? integer? rational?))
; => ((-1 0 1/2) (2. +inf.0) (-1 0 2.) (-1 0 1/2 2.))
(map passing (list exact-nonnegative-integer? exact-rational?)) ; => ((0) (-1 0 1/2))
(list (number? 'a) (real? 1/2) (complex? 1.) (nan? 1.) (nan? (/ 0. 0.))) ; => (#f #t #t #f #t)
(let ((draw (lambda () (random-seed 5) (random 1e9)))) (= (draw) (draw))) ; => #t
(map (lambda (now) (exact? (now))) (list current-inexact-milliseconds real-time)) ; => (#f #f)
(map (lambda (now) (exact-integer? (now)))
     (list current-milliseconds real-time-clock current-seconds current-time)) ; => (#t #t #t #t)
(list (random-integer 1) (< 0 (random-real) 1))         ; => (0 #t)

(let ((a 536870911/536870910) (b -536870909/536870911))
  (list (+ a b) (* a b) (/ 1 b) (- a a) (< b a) (/ -4 6)))
; => (1610612731/288230374541099010 -536870909/536870910 -536870911/536870909 0 #t -2/3)
(list (real-part -3/2) (imag-part 2.5) (magnitude -4) (angle 2) (angle -2))
; => (-3/2 0 4 0 3.141592653589793)
(imag-part '(rectangular 1 . 2)) ; error: imag-part needs a number
(real-part '(1 . 2)) ; error: needs a number

(list (gcd 1/2 3/4) (lcm 1/2 3/4) (gcd 2/3 4) (lcm -3) (lcm) (lcm 0 5)) ; => (1/4 3/2 2/3 3 1 0)
(list (gcd 4. 6) (lcm 4. 6) (gcd 1/2 3.)) ; => (2. 12. .5)
(gcd 1.5 2)                             ; error: needs an integer
