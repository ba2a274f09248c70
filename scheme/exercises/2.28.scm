(version 5)

(exercise "2.28" "The leaves of a tree, from left to right"
  (about "Give a flat list of all that is in a list of lists.")
  (hints "count-leaves has three cases. What should each give here, if the result is always a list?"
         "A leaf gives a list of one. A pair gives the leaves of its car, followed by those of its
          cdr.")

  (ask (fringe tree))
  (for-any ((tree (a-tree)))
    (expect (fringe tree) (flatten tree)
      (mistake "the leaves come from right to left" (reverse (flatten tree)))))
  (example (fringe '((1 2) (3 (4)))) '(1 2 3 4))
  (expect (fringe '()) '()))

;;; The worked answer

;; Every case gives a list, so the two halves can always be appended.
(define (fringe tree)
  (cond ((null? tree) nil)
        ((pair? tree) (append (fringe (car tree)) (fringe (cdr tree))))
        (else (list tree))))
