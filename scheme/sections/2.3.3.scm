;;; Section 2.3.3: sets as unordered lists, and binary trees.

(define (element-of-set? x set) (and (member x set) #t))
(define (adjoin-set x set) (if (member x set) set (cons x set)))
(define (intersection-set a b) (filter (lambda (x) (member x b)) a))

(define (make-tree entry left right) (list entry left right))
(define (entry tree) (first tree))
(define (left-branch tree) (second tree))
(define (right-branch tree) (third tree))

(define (tree->list tree)
  (let gather ((tree tree) (after '()))
    (if (null? tree)
        after
        (gather (left-branch tree) (cons (entry tree) (gather (right-branch tree) after))))))
(define (tree->list-1 tree) (tree->list tree))
(define (tree->list-2 tree) (tree->list tree))

(define (list->tree ordered)
  (define items (list->vector ordered))
  (let build ((start 0) (end (vector-length items)))
    (if (= start end)
        '()
        (let ((middle (quotient (+ start end -1) 2)))
          (make-tree (vector-ref items middle) (build start middle) (build (+ middle 1) end))))))
