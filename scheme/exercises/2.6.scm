(version 5)

(exercise "2.6" "Church numerals, and their addition"
  (about "The numeral n takes a procedure, and gives the procedure that applies it n times. Define
          one and two without zero or add-1, and write add without add-1.")
  (hints "Work out (add-1 zero) by substitution. How many times does the result apply f?"
         "To add, apply f as often as one numeral says, and then go on from that result as often as
          the other says.")

  (given (define zero (lambda (f) identity))
         (define (add-1 numeral)
           (lambda (f) (lambda (start) (f ((numeral f) start)))))
         (define (numeral n)
           (if (= n 0) zero (add-1 (numeral (- n 1))))))
  (ask one two)
  (find (add a b))

  (example ((two inc) 10) 12)
  (expect ((one square) 3) 9)
  (expect ((two square) 3) 81)
  (for-any ((a (between 0 6)) (b (between 0 6)))
    (expect (((add (numeral a) (numeral b)) inc) 10) (+ 10 a b)
      (mistake "this multiplies them" (+ 10 (* a b))))))

;;; The worked answer

(define one (lambda (f) (lambda (x) (f x))))
(define two (lambda (f) (lambda (x) (f (f x)))))

;; (b f) applies f b times, and (a f) then applies it a times more.
(define (add a b)
  (lambda (f) (lambda (x) ((a f) ((b f) x)))))

;; To see a numeral as a number, give it inc and 0.
(((add two (add-1 two)) inc) 0) ; => 5
