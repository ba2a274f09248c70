(version 5)

(exercise "2.39" "Reverse a list by each of the two folds"
  (about "Reverse a list with fold-right, and again with fold-left.")
  (hints "In each fold, has the list that you are given already been reversed? Does x belong at its
          front or at its end?")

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
  (two-versions "one with `fold-right` and one with `fold-left`"
    (uses reverse fold-left folds-left?)))

;;; The worked answer

;; rest is the reverse of all that comes after x, so x goes at its end.
(define (reverse sequence)
  (fold-right (lambda (x rest) (append rest (list x))) nil sequence))

;; so-far is the reverse of all that comes before x, so x goes at its front.
(define (reverse-2 sequence)
  (fold-left (lambda (so-far x) (cons x so-far)) nil sequence))
