(version 5)

(exercise "2.31" "Apply a procedure to each leaf of a tree"
  (about "Give a tree of the same shape, with what proc gives for each leaf.")
  (hints "In square-tree, what is the one thing that is about squares?")

  (ask (tree-map proc tree))
  (define (each f x) (if (list? x) (map (lambda (y) (each f y)) x) (f x)))
  (either ((call (tree-map f tree) (tree-map tree f)))
    (for ((f square) (tree '(3))) (expect call '(9)))
    (for-any ((tree (a-tree)) (f (any-of inc square -)))
      (expect call (each f tree)
        (mistake "it squares, whatever procedure it is given" (each square tree))))
    (for ((f inc) (tree '(1 (2 3)))) (example call '(2 (3 4))))))

;;; The worked answer

;; This is square-tree, with a parameter in the place of square.
(define (tree-map proc tree)
  (cond ((null? tree) nil)
        ((pair? tree) (cons (tree-map proc (car tree)) (tree-map proc (cdr tree))))
        (else (proc tree))))
