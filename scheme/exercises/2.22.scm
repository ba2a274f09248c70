(version 5)

(exercise "2.22" "Squares that come out in the wrong order"
  (about "Here are Louis's two attempts. Predict what each gives, and explain it in a comment. A
          pair that is not a list is written with a dot, as in '(1 . 2).")
  (hints "Which element is consed on first, and where does that one end up?"
         "In a list, the car of each pair is an element and the cdr is the rest. Which of them is
          the rest in his second attempt?")

  (try ",pairs (second-try (list 5))")
  (program (define (first-try items)
             (define (iter left done)
               (if (null? left) done (iter (cdr left) (cons (square (car left)) done))))
             (iter items nil))
           (define (second-try items)
             (define (iter left done)
               (if (null? left) done (iter (cdr left) (cons done (square (car left))))))
             (iter items nil)))
  (predict first-result (first-try (list 1 2 3)) ",trace (first-try (list 1 2 3))")
  (predict second-result (second-try (list 1 2 3)) ",pairs (second-try (list 1 2 3))"))

;;; The worked answer

;; The elements are taken from the front, and each square is put on the front of the answer.
;; So the first square ends up last.
(define first-result '(9 4 1))

;; Now the squares are in order, but the rest is in each car and the element is in each cdr.
;; That is no list.
(define second-result '(((() . 1) . 4) . 9))
