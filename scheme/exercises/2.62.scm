(version 2)

(exercise "2.62" "The union of ordered lists, in linear time"
  (about "Both lists are in increasing order. Go through each only once.")
  (ask (union-set a b))
  (for-any 60 ((a (an-ordered-set 5)) (b (an-ordered-set 5)))
    (expect (union-set a b) (sort (delete-duplicates (append a b)) <)
      (mistake "an element of both sets comes twice" (sort (append a b) <))))
  (example (union-set '(1 3) '(2 3)) '(1 2 3))
  (grows steps linear (n 50 400) (union-set (iota n 0 2) (iota n 1 2))))
