(version 2)

(exercise "1.46" "Improve a guess until it is good enough"
  (about "Give a procedure that takes a guess, and improves it until good-enough? is true of it.")
  (ask (iterative-improve good-enough? improve))
  ;; The test may be given the guess alone, or the guess and its neighbour.
  (define (above limit) "(lambda (guess) (> guess {limit}))" (lambda guesses (> (apply max guesses) limit)))
  (guess "take the test and then the improver, and give a procedure of the first guess"
    (expect (number? ((iterative-improve (above 3) inc) 1)) #t))
  (example ((iterative-improve (above 100) inc) 1) 101 (within 1))
  (for-any ((start (between 0 9)) (limit (+ start (between 1 30))))
    (expect ((iterative-improve (above limit) inc) start) (+ limit 1) (within 1))))
