(version 2)

(exercise "2.35" "Count the leaves of a tree, as an accumulation"
  (about "Count what is in a list of lists, with accumulate.")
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
