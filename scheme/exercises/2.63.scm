(version 5)

(exercise "2.63" "Two ways to turn a tree into a list"
  (about "Predict the lists for the first tree of figure 2.16. Then say in a comment whether the two
          procedures always agree, and how their steps grow on a balanced tree.")
  (hints "In what order does each put the entry and the two branches?"
         "Both visit each node once. But cons takes one step, and append takes as many as its first
          list is long. How much is appended on each level of the tree?")

  (try ",trace (tree->list-2 sample-tree)")
  (program "2.3.3"
           (define (tree->list-1 tree)
             (if (null? tree)
                 '()
                 (append (tree->list-1 (left-branch tree))
                         (cons (entry tree) (tree->list-1 (right-branch tree))))))
           (define (tree->list-2 tree)
             (define (in-front-of later tree)
               (if (null? tree)
                   later
                   (in-front-of (cons (entry tree) (in-front-of later (right-branch tree)))
                                (left-branch tree))))
             (in-front-of '() tree))
           (define sample-tree '(7 (3 (1 () ()) (5 () ())) (9 () (11 () ())))))
  (predict first-list (tree->list-1 sample-tree) ",trace (tree->list-1 sample-tree)")
  (predict second-list (tree->list-2 sample-tree) ",trace (tree->list-2 sample-tree)"))

;;; The worked answer

;; Both list the left branch, then the entry, then the right branch. So they agree on every
;; tree, and all three trees of the figure give the same ordered list.
(define first-list '(1 3 5 7 9 11))
(define second-list '(1 3 5 7 9 11))

;; The second does one cons at each node, so it takes Theta(n) steps. The first also copies
;; the list of the left branch at each node. On each level of a balanced tree that is up to
;; half of all the elements, and there are about log n levels, so it takes Theta(n log n).
