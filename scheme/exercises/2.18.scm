(version 5)

(exercise "2.18" "Reverse a list"
  (about "Give a list of the same elements in the opposite order.")
  (hints "If you deal a pile of cards one by one onto a new pile, in what order do they end up?"
         "Carry the new pile as a second argument. Each step takes the car of one list and conses it
          onto the other.")

  (ask (reverse items))
  (for-any ((items (cons 1 (a-tree))))
    (expect (reverse items) (fold cons '() items)
      (mistake "cons is given the list first and the element second"
               (fold-right (lambda (x rest) (cons rest x)) '() items))
      (mistake "the elements go back in the order that they came" items)))
  (example (reverse '(1 (2 3) 4)) '(4 (2 3) 1))
  (expect (reverse '()) '()))

;;; The worked answer

;; Each element goes on the front of what has been moved so far, so the last one moved comes
;; first.
(define (reverse items)
  (define (move from to)
    (if (null? from)
        to
        (move (cdr from) (cons (car from) to))))
  (move items nil))
