(version 2)

(exercise "2.39" "Reverse a list by each of the two folds"
  (about "Reverse a list with fold-right, and again with fold-left.")
  (ask (reverse sequence))
  (frame (define (reverse sequence)
           (fold-right (lambda (x rest) <??>) nil sequence))
         (define (reverse-2 sequence)
           (fold-left (lambda (so-far x) <??>) nil sequence)))
  (for-any ((items (a-tree)))
    (expect (reverse items) (fold cons '() items)
      (mistake "the elements go back in the order that they came" items)))
  (example (reverse '(1 2 3)) '(3 2 1))
  (beyond-the-text
    (uses reverse fold folds?))
  (two-versions "one with `fold-right` and one with `fold-left`" (uses reverse fold-left folds-left?)))
