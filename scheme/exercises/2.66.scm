(version 5)

(exercise "2.66" "Look up a record in a binary tree"
  (about "The tree is ordered by the records' keys. Give the record with the key, or #f.")
  (hints "How does element-of-set? search a tree? What must be compared here, and what given back?")

  (ask (lookup given-key tree))
  (given "2.3.3"
         (define (key record) (if (pair? record) (car record) record)))
  (either ((record (list k 'data) (cons k 'data) k))
    (define (records keys)
      "(list->tree (map (lambda (key) (list key 'data)) {keys}))"
      (if (null? keys)
          '()
          (let* ((half (quotient (- (length keys) 1) 2)) (k (list-ref keys half)))
            (make-tree record (records (take keys half)) (records (drop keys (+ half 1)))))))
    (define (or-its-data got wanted)
      "or its data"
      (or (equal? got wanted) (and (pair? wanted) (member got '(data (data))))))
    (guess "have each entry be a record, such as (4 data), whose key is its car"
      (expect (not (lookup 4 (records '(4)))) #f)
      (example (lookup 5 (records '(4))) #f))
    (for-any 60 ((k (between -1 9)) (keys (an-ordered-set 9)))
      (expect (lookup k (records keys)) (and (memv k keys) record) or-its-data))
    (grows steps logarithmic (n 15 1023) (lookup n (records (iota n))))))

;;; The worked answer

;; One comparison rules out a whole branch, so on a balanced tree the steps are logarithmic.
(define (lookup given-key tree)
  (cond ((null? tree) false)
        ((= given-key (key (entry tree))) (entry tree))
        ((< given-key (key (entry tree))) (lookup given-key (left-branch tree)))
        (else (lookup given-key (right-branch tree)))))
