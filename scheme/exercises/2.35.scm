(version 5)

(exercise "2.35" "Count the leaves of a tree, as an accumulation"
  (about "Count what is in a list of lists, with accumulate.")
  (hints "If map turned each element of the tree into a number, what would you like that number to
          be?"
         "Map each subtree to its own number of leaves, by recursion, and each leaf to 1. Then
          add.")

  (ask (count-leaves tree))
  (frame (define (count-leaves tree)
           (accumulate <??> <??> (map <??> <??>))))
  (for-any ((tree (a-tree)))
    (expect (count-leaves tree) (length (flatten tree))
      (mistake "only the top level is counted" (length tree))
      (mistake "the leaves are added, not counted" (apply + (flatten tree)))))
  (example (count-leaves '((5 6) 7)) 3)
  (beyond-the-text
    (uses count-leaves accumulate folds?)))

;;; The worked answer

;; Each element is replaced by the number of its leaves, and those numbers are added.
(define (count-leaves tree)
  (accumulate + 0 (map (lambda (subtree)
                         (cond ((null? subtree) 0)
                               ((pair? subtree) (count-leaves subtree))
                               (else 1)))
                       tree)))
