(version 5)

(exercise "2.30" "Square each leaf of a tree, directly and with map"
  (about "Give a tree of the same shape, with each number squared.")
  (hints "scale-tree in the text is written in both of these ways. What does it do at a leaf?"
         "With map, see the tree as a list of subtrees. Each is either a number to square or a
          smaller tree to recur on.")

  (ask (square-tree tree))
  (frame (define (square-tree tree) <??>)
         (define (square-tree-2 tree) (map <??> tree)))
  (define (squared x) (if (list? x) (map squared x) (* x x)))
  (for-any ((tree (a-tree)))
    (expect (square-tree tree) (squared tree)
      (mistake "the shape of the tree is lost" (flatten (squared tree)))))
  (example (square-tree '(1 (2 3))) '(1 (4 9)))
  (two-versions "one with `map` and one without" (uses square-tree map)))

;;; The worked answer

(define (square-tree tree)
  (cond ((null? tree) nil)
        ((pair? tree) (cons (square-tree (car tree)) (square-tree (cdr tree))))
        (else (square tree))))

;; map takes care of going along the list, so the recursion only has to go down.
(define (square-tree-2 tree)
  (map (lambda (subtree)
         (if (number? subtree)
             (square subtree)
             (square-tree-2 subtree)))
       tree))
