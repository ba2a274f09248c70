(version 2)

(exercise "2.18" "Reverse a list"
  (about "Give a list of the same elements in the opposite order.")
  (ask (reverse items))
  (for-any ((items (cons 1 (a-tree))))
    (expect (reverse items) (fold cons '() items)
      (mistake "cons is given the list first and the element second"
               (fold-right (lambda (x rest) (cons rest x)) '() items))
      (mistake "the elements go back in the order that they came" items)))
  (example (reverse '(1 (2 3) 4)) '(4 (2 3) 1))
  (expect (reverse '()) '()))
