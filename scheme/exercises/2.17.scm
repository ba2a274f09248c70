(version 5)

(exercise "2.17" "The last pair of a list"
  (about "Of a list that is not empty, give the list that holds only its last element.")
  (hints "How can you tell that a list has just one element, without counting?"
         "Follow the cdrs until the next one would be empty. Then give the list that you are at, and
          not its car.")

  (ask (last-pair items))
  (for-any ((items (cons 1 (a-tree))))
    (expect (last-pair items) (list (last items))
      (mistake "it gives the last element, and not the list that holds it" (last items))))
  (example (last-pair '(5 6 7)) '(7)))

;;; The worked answer

;; A list whose cdr is empty is its own last pair. Any longer list has the same last pair as
;; its cdr.
(define (last-pair items)
  (if (null? (cdr items))
      items
      (last-pair (cdr items))))
