(version 5)

(exercise "2.24" "A nested list as boxes, and as a tree"
  (about "Predict how the list is printed, and how many pairs it has. Then draw it as boxes and
          pointers, and as a tree.")
  (hints "How many elements does the outermost list have?"
         "Each list of two elements is two pairs. The second element is not the cdr of the first
          pair: it is the car of the second.")

  (try ",pairs (list 1 (list 2))")
  (define (pairs-in x) (if (pair? x) (+ 1 (pairs-in (car x)) (pairs-in (cdr x))) 0))
  (predict printed
    "What does (list 1 (list 2 (list 3 4))) give? Write it after a quotation mark, as in '(5 6)."
    (list 1 (list 2 (list 3 4)))
    ",pairs (list 1 (list 2 (list 3 4)))")
  (predict pairs "How many pairs does it have?" (pairs-in (list 1 (list 2 (list 3 4))))
    ",pairs (list 1 (list 2 (list 3 4)))"))

;;; The worked answer

(define printed '(1 (2 (3 4))))

;; There are three lists, and each has two elements, so each is two pairs.
;;
;;   [*|*]->[*|/]                            *
;;    |      |                              / \
;;    1     [*|*]->[*|/]                   1   *
;;           |      |                         / \
;;           2     [*|*]->[*|/]              2   *
;;                  |      |                    / \
;;                  3      4                   3   4
(define pairs 6)
