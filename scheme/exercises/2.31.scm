(version 2)

(exercise "2.31" "Apply a procedure to each leaf of a tree"
  (about "Give a tree of the same shape, with what proc gives for each leaf.")
  (ask (tree-map proc tree))
  (define (each f x) (if (list? x) (map (lambda (y) (each f y)) x) (f x)))
  (either ((call (tree-map f tree) (tree-map tree f)))
    (for ((f square) (tree '(3))) (expect call '(9)))
    (for-any ((tree (a-tree)) (f (any-of inc square -)))
      (expect call (each f tree)
        (mistake "it squares, whatever procedure it is given" (each square tree))))
    (for ((f inc) (tree '(1 (2 3)))) (example call '(2 (3 4))))))
