(version 2)

(exercise "2.59" "The union of sets as unordered lists"
  (about "A set is a list with no element twice, in any order.")
  (ask (union-set a b))
  (given "2.3.3")
  (for-any 60 ((a (some-of 0 4 '(1 2 3 4 5 6))) (b (some-of 0 4 '(1 2 3 4 5 6))))
    (expect (union-set a b) (delete-duplicates (append a b)) in-any-order
      (mistake "an element of both sets comes twice" (append a b))))
  (example (union-set '(3 1) '(1 2)) '(3 1 2) in-any-order))
