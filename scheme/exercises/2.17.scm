(version 2)

(exercise "2.17" "The last pair of a list"
  (about "Of a list that is not empty, give the list that holds only its last element.")
  (ask (last-pair items))
  (for-any ((items (cons 1 (a-tree))))
    (expect (last-pair items) (list (last items))
      (mistake "it gives the last element, and not the list that holds it" (last items))))
  (example (last-pair '(5 6 7)) '(7)))
