(version 2)

(exercise "2.30" "Square each leaf of a tree, directly and with map"
  (about "Give a tree of the same shape, with each number squared.")
  (ask (square-tree tree))
  (frame (define (square-tree tree) <??>)
         (define (square-tree-2 tree) (map <??> tree)))
  (define (squared x) (if (list? x) (map squared x) (* x x)))
  (for-any ((tree (a-tree)))
    (expect (square-tree tree) (squared tree)
      (mistake "the shape of the tree is lost" (flatten (squared tree)))))
  (example (square-tree '(1 (2 3))) '(1 (4 9)))
  (two-versions "one with `map` and one without" (uses square-tree map)))
