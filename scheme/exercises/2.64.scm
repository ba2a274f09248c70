(version 5)

(exercise "2.64" "From an ordered list to a balanced tree"
  (about "Predict the tree. Then explain in a comment how partial-tree works, and give the order of
          growth of list->tree.")
  (hints "partial-tree gives two things. Why does its caller need the second?"
         "The left tree uses up the first elements, the next one is the entry, and the right tree
          uses up those after it. How often is each element looked at?")

  (try ",pairs (list->tree '(1 3 5))")
  (program "2.3.3"
           (define (list->tree ordered)
             (car (partial-tree ordered (length ordered))))
           ;; This gives a pair: a tree of the first n items, and the items that are left
           ;; over.
           (define (partial-tree items n)
             (if (zero? n)
                 (cons '() items)
                 (let* ((on-the-left (quotient (- n 1) 2))
                        (left (partial-tree items on-the-left))
                        (right (partial-tree (cddr left) (- n on-the-left 1))))
                   (cons (make-tree (cadr left) (car left) (car right))
                         (cdr right))))))
  (predict tree
    "What does (list->tree '(1 3 5 7 9 11)) give? A tree is '(entry left right), and an empty one is
     ()."
    (list->tree '(1 3 5 7 9 11))
    ",trace (list->tree '(1 3 5 7 9 11))"))

;;; The worked answer

;; partial-tree sets one element aside for the entry, and divides the others as evenly as it
;; can, with any extra one on the right. It builds the left tree first, and that call says
;; which elements are left. The first of them is the entry, and the right tree is built from
;; those after it. So the list is never searched or split: it is used up from the front.
;;
;;        5
;;      /   \
;;     1     9
;;      \   / \
;;       3 7   11
(define tree '(5 (1 () (3 () ())) (9 (7 () ()) (11 () ()))))

;; Each element is the entry in one call, and each call does a fixed amount of work. So the
;; steps are Theta(n).
