(version 2)

(exercise "2.28" "The leaves of a tree, from left to right"
  (about "Give a flat list of all that is in a list of lists.")
  (ask (fringe tree))
  (for-any ((tree (a-tree)))
    (expect (fringe tree) (flatten tree)
      (mistake "the leaves come from right to left" (reverse (flatten tree)))))
  (example (fringe '((1 2) (3 (4)))) '(1 2 3 4))
  (expect (fringe '()) '()))
