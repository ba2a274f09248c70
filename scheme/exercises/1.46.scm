(version 5)

(exercise "1.46" "Improve a guess until it is good enough"
  (about "Give a procedure that takes a guess, and improves it until good-enough? is true of it.
          Then write sqrt and fixed-point with it.")
  (hints "What does iterative-improve give back, and how can that procedure call itself?"
         "Define the loop inside, under a name, and give that name as the value. For fixed-point,
          the improver is f, and the test compares a guess with f of it.")

  (ask (iterative-improve good-enough? improve))
  ;; The test may be given the guess alone, or the guess and its neighbour.
  (define (above limit)
    "(lambda (guess) (> guess {limit}))"
    (lambda guesses (> (apply max guesses) limit)))
  (guess "take the test and then the improver, and give a procedure of the first guess"
    (expect (number? ((iterative-improve (above 3) inc) 1)) #t))
  (example ((iterative-improve (above 100) inc) 1) 101 (within 1))
  (for-any ((start (between 0 9)) (limit (+ start (between 1 30))))
    (expect ((iterative-improve (above limit) inc) start) (+ limit 1) (within 1)))
  (extra (sqrt x) (fixed-point f first-guess))
  (for ((x 9 2)) (expect (sqrt x) (expt x .5) (within .01)))
  (expect (fixed-point cos 1.) .739 (within .001)))

;;; The worked answer

;; The loop needs a name in order to call itself, and the loop itself is what is given back.
(define (iterative-improve good-enough? improve)
  (define (try guess)
    (if (good-enough? guess)
        guess
        (try (improve guess))))
  try)

(define (sqrt x)
  ((iterative-improve (lambda (guess) (< (abs (- (square guess) x)) .001))
                      (lambda (guess) (average guess (/ x guess))))
   1.))

(define (fixed-point f first-guess)
  ((iterative-improve (lambda (guess) (< (abs (- (f guess) guess)) .00001))
                      f)
   first-guess))
