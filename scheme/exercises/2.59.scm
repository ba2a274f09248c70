(version 5)

(exercise "2.59" "The union of sets as unordered lists"
  (about "A set is a list with no element twice, in any order.")
  (hints "intersection-set goes down the first set, and asks one question about each element. What
          should happen on each answer here?")

  (ask (union-set a b))
  (given "2.3.3")
  (for-any 60 ((a (some-of 0 4 '(1 2 3 4 5 6))) (b (some-of 0 4 '(1 2 3 4 5 6))))
    (expect (union-set a b) (delete-duplicates (append a b)) in-any-order
      (mistake "an element of both sets comes twice" (append a b))))
  (example (union-set '(3 1) '(1 2)) '(3 1 2) in-any-order))

;;; The worked answer

;; adjoin-set adds an element only if it is not there yet, so nothing comes twice.
(define (union-set a b)
  (if (null? a)
      b
      (adjoin-set (car a) (union-set (cdr a) b))))
