(version 5)

(exercise "2.60" "Sets as lists that allow duplicates"
  (about "An element may now be in the list more than once. The section's element-of-set? and
          intersection-set still work. Compare the costs with those before, in a comment.")
  (hints "Which operations searched the set only in order to avoid a duplicate?"
         "Those two no longer need to search. For the comparison, remember that the lists can now be
          much longer than the sets.")

  (ask (adjoin-set x set) (union-set a b))
  (given "2.3.3")
  (for-any 30 ((x (between 1 5)) (a (list-of 0 5 (between 1 5))) (b (list-of 0 5 (between 1 5))))
    (expect (element-of-set? x a) (and (memv x a) #t))
    (expect (adjoin-set x a) (cons x a) as-a-set)
    (expect (union-set a b) (append a b) as-a-set)
    (expect (intersection-set a b) (filter (lambda (y) (memv y b)) a) as-a-set))
  (example (union-set '(1 2) '(2 3)) '(1 2 2 3) as-a-set))

;;; The worked answer

(define (adjoin-set x set) (cons x set))
(define (union-set a b) (append a b))

;; adjoin-set goes from Theta(n) steps to Theta(1), and union-set from Theta(n^2) to Theta(n).
;; element-of-set? is still linear, and intersection-set is still quadratic. But n is now the
;; length of the list, which may be far more than the size of the set.
;;
;; So this suits a program that adds often, searches seldom, and meets few duplicates.
