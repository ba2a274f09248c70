(version 5)

(exercise "2.65" "Union and intersection of balanced trees, in linear time"
  (about "Each takes two sets as binary trees, and gives a balanced one. You have tree->list-2 and
          list->tree, the text's intersection-set for ordered lists, and your own union-set from
          exercise 2.62.")
  (hints "For which representation do you already have a union and an intersection in linear time?"
         "Turn both trees into ordered lists, combine those, and turn the result back. Each of the
          steps is linear.")

  (find (union-tree a b) (intersection-tree a b))
  (continues "2.62")
  (given "2.3.3"
         (define (intersection-set set1 set2)
           (cond ((or (null? set1) (null? set2)) '())
                 ((< (car set1) (car set2)) (intersection-set (cdr set1) set2))
                 ((> (car set1) (car set2)) (intersection-set set1 (cdr set2)))
                 (else (cons (car set1) (intersection-set (cdr set1) (cdr set2)))))))
  (define (tree items)
    "(list->tree {items})"
    (if (null? items)
        '()
        (let ((half (quotient (length items) 2)))
          (make-tree (list-ref items half)
                     (tree (take items half))
                     (tree (drop items (+ half 1)))))))
  (define (entries t)
    "the entries of {t}"
    (if (null? t)
        '()
        (append (entries (left-branch t)) (list (entry t)) (entries (right-branch t)))))
  (define (height t)
    "the height of {t}"
    (if (null? t) 0 (+ 1 (max (height (left-branch t)) (height (right-branch t))))))
  (guess "have both take two trees and give a tree"
    (example (entries (union-tree (tree '(1)) (tree '(2)))) '(1 2)))
  (for-any ((a (an-ordered-set 6)) (b (an-ordered-set 6)))
    (expect (entries (union-tree (tree a) (tree b))) (sort (delete-duplicates (append a b)) <)))
  (expect (height (union-tree (tree (iota 15)) (tree (iota 16 15)))) 5 (within 1))
  (grows steps linear (n 50 400) (union-tree (tree (iota n 0 2)) (tree (iota n 1 2))))
  (for-any ((a (an-ordered-set 8)) (b (an-ordered-set 8)))
    (expect (entries (intersection-tree (tree a) (tree b))) (filter (lambda (x) (memv x b)) a)))
  (grows steps linear (n 50 400) (intersection-tree (tree (iota n 0 2)) (tree (iota n 0 3)))))

;;; The worked answer

;; Flattening, combining and rebuilding each take linear time, so all three together do. The
;; result is balanced, whatever the arguments were.
(define (by-way-of-lists combine a b)
  (list->tree (combine (tree->list-2 a) (tree->list-2 b))))

(define (union-tree a b)
  (by-way-of-lists union-set a b))

(define (intersection-tree a b)
  (by-way-of-lists intersection-set a b))
