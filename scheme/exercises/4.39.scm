(version 5)

(exercise "4.39" "The order of the restrictions"
  (about "Say whether the order of the restrictions changes the answer, or the time. If it changes
          the time, write a faster order.")
  (hints "Does the order change how many assignments are generated? Does it change how much testing
          each one gets?"
         "An assignment is dropped at the first restriction that it fails. Which restriction costs
          the most to test?")

  (try ",time (multiple-dwelling)")
  (program (define (a-floor) (an-integer-between 1 5))
           (define (apart? one other) (not (= (abs (- one other)) 1)))
           (define (multiple-dwelling)
             (let ((baker (a-floor)) (cooper (a-floor)) (fletcher (a-floor)) (miller (a-floor))
                   (smith (a-floor)))
               (require (distinct? (list baker cooper fletcher miller smith)))
               (require (< baker 5))
               (require (> cooper 1))
               (require (< 1 fletcher 5))
               (require (> miller cooper))
               (require (apart? smith fletcher))
               (require (apart? fletcher cooper))
               (list baker cooper fletcher miller smith)))))

;;; The worked answer

;; The answer is the same in any order, since a solution must pass every restriction. So is
;; the number of assignments that are generated, which is 3125 for the whole search.
;;
;; The time is not the same. An assignment is dropped at its first failure, so the cheap tests
;; should come first. distinct? is the costly one. In the text's order it runs on every
;; assignment, and here on only 120. The gain is limited, since the generating takes as long
;; as before.
(define (reordered-dwelling)
  (let ((baker (a-floor)) (cooper (a-floor)) (fletcher (a-floor)) (miller (a-floor))
        (smith (a-floor)))
    (require (> miller cooper))
    (require (< 1 fletcher 5))
    (require (> cooper 1))
    (require (< baker 5))
    (require (apart? fletcher cooper))
    (require (apart? smith fletcher))
    (require (distinct? (list baker cooper fletcher miller smith)))
    (list baker cooper fletcher miller smith)))

(reordered-dwelling) ; => (3 2 4 5 1)
