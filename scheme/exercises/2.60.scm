(version 2)

(exercise "2.60" "Sets as lists that allow duplicates"
  (about "An element may now be in the list more than once.")
  (ask (adjoin-set x set) (union-set a b))
  (given "2.3.3")
  (for-any 30 ((x (between 1 5)) (a (list-of 0 5 (between 1 5))) (b (list-of 0 5 (between 1 5))))
    (expect (element-of-set? x a) (and (memv x a) #t))
    (expect (adjoin-set x a) (cons x a) as-a-set)
    (expect (union-set a b) (append a b) as-a-set)
    (expect (intersection-set a b) (filter (lambda (y) (memv y b)) a) as-a-set))
  (example (union-set '(1 2) '(2 3)) '(1 2 2 3) as-a-set))
