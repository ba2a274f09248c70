(version 2)

(exercise "2.66" "Look up a record in a binary tree"
  (about "The tree is ordered by the records' keys. Give the record with the key, or #f.")
  (ask (lookup given-key tree))
  (given "2.3.3"
         (define (key record) (if (pair? record) (car record) record)))
  (either ((record (list k 'data) (cons k 'data) k))
    (define (records keys)
      "[a tree of records with the keys {keys}]"
      (if (null? keys)
          '()
          (let* ((half (quotient (length keys) 2)) (k (list-ref keys half)))
            (make-tree record (records (take keys half)) (records (drop keys (+ half 1)))))))
    (define (or-its-data got wanted) (or (equal? got wanted) (and (pair? wanted) (member got '(data (data))))))
    (guess "have each entry be a record, such as (4 data), whose key is its car"
      (expect (not (lookup 4 (records '(4)))) #f)
      (example (lookup 5 (records '(4))) #f))
    (for-any 60 ((k (between -1 9)) (keys (an-ordered-set 9)))
      (expect (lookup k (records keys)) (and (memv k keys) record) or-its-data))
    (grows steps logarithmic (n 15 1023) (lookup n (records (iota n))))))
