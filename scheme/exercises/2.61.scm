(version 2)

(exercise "2.61" "Add an element to a set that is an ordered list"
  (about "The list is in increasing order, and stays so.")
  (ask (adjoin-set x set))
  (for-any 60 ((x (between -1 9)) (set (an-ordered-set 6)))
    (expect (adjoin-set x set) (sort (delete-duplicates (cons x set)) <)
      (mistake "an element that is there already is added again" (sort (cons x set) <))))
  (example (adjoin-set 3 '(2 4)) '(2 3 4)))
