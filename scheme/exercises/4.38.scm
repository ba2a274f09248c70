(version 5)

(exercise "4.38" "The multiple dwelling, with one restriction fewer"
  (about "Smith and Fletcher may now be on adjacent floors. A solution is a list such as
          ((baker 1) (cooper 2) ...). Say in a comment how many there are.")
  (hints "Which one require goes? Type try-again at the REPL to see each further solution.")

  (try (multiple-dwelling))
  (with "mining" "searches")
  (find (multiple-dwelling))
  (otherwise multiple-dwelling (searches-in-the-text))
  (define wanted '((1 2 4 3 5) (1 2 4 5 3) (1 4 2 5 3) (3 2 4 5 1) (3 4 2 5 1)))
  (define (solutions)
    "the floors of Baker, Cooper, Fletcher, Miller and Smith in each solution"
    (as-numbers dwellers (all-values multiple-dwelling) (length wanted)))
  (beyond-the-text
    (expect (solutions) wanted in-any-order
      (mistake "Smith and Fletcher are still kept apart" '((3 2 4 5 1))))))

;;; The worked answer

;; There are now 5 solutions, of which the text's is one.
(define (multiple-dwelling)
  (define (a-floor) (an-integer-between 1 5))
  (let ((baker (a-floor)) (cooper (a-floor)) (fletcher (a-floor)) (miller (a-floor))
        (smith (a-floor)))
    (require (distinct? (list baker cooper fletcher miller smith)))
    (require (< baker 5))
    (require (> cooper 1))
    (require (< 1 fletcher 5))
    (require (> miller cooper))
    (require (> (abs (- fletcher cooper)) 1))
    (map list
         '(baker cooper fletcher miller smith)
         (list baker cooper fletcher miller smith))))
