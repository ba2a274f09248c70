(version 5)

(exercise "3.26" "A table that is a binary tree"
  (about "The keys are numbers. lookup gives false for a key that is not there. The tree need not
          balance itself.")
  (hints "What did lookup do in exercise 2.66? Inserting goes down the tree in just the same way."
         "Let inserting give back the tree, and store that in the parent. Then an empty branch can
          be replaced by a new node.")

  (open-design)
  (ask (make-table) (lookup key table) (insert! key value table))
  (define (table-of entries)
    (let ((table (make-table)))
      (for-each (lambda (entry) (insert! (car entry) (cadr entry) table)) entries)
      table))
  (define (look-up key entries)
    "the value under the key {key}, after inserting {'entries},"
    (lookup key (table-of entries)))
  (define (middle-first low high)
    (let ((middle (quotient (+ low high) 2)))
      (if (> low high)
          '()
          (cons (list middle 'found)
                (append (middle-first low (- middle 1)) (middle-first (+ middle 1) high))))))
  ;; They are kept, so that making them is not counted as a cost of looking up.
  (define tables '())
  (define (ends-of size)
    "looking up both ends of a balanced table of {size} keys"
    (unless (assv size tables)
      (set! tables (cons (cons size (table-of (middle-first 1 size))) tables)))
    (map (lambda (key) (lookup key (cdr (assv size tables)))) (list 1 size)))
  (expect (look-up 2 '((2 b))) 'b)
  (for-any ((key (between 1 5))
            (entries (map (lambda (value) (list (between 1 5) value)) (iota (between 0 7) 10))))
    (expect (look-up key entries)
            (let ((entry (assv key (reverse entries)))) (and entry (cadr entry)))))
  (for ((size 15 511)) (expect (ends-of size) '(found found)))
  (grows steps logarithmic (n 15 511) (ends-of n)))

;;; The worked answer

;; A node is (record left . right), and a record is (key . value). The table is one pair in
;; front of the tree, so that even an empty table can be changed.
(define (make-table) (cons '*table* '()))

(define (lookup key table)
  (define (search node)
    (cond ((null? node) false)
          ((= key (caar node)) (cdar node))
          ((< key (caar node)) (search (cadr node)))
          (else (search (cddr node)))))
  (search (cdr table)))

;; Both operations follow one path down. If the keys come in a random order, that is
;; logarithmic. If they come sorted, the tree is no better than a list.
(define (insert! key value table)
  (define (added-to node)
    (cond ((null? node) (cons (cons key value) (cons '() '())))
          (else (cond ((= key (caar node)) (set-cdr! (car node) value))
                      ((< key (caar node)) (set-car! (cdr node) (added-to (cadr node))))
                      (else (set-cdr! (cdr node) (added-to (cddr node)))))
                node)))
  (set-cdr! table (added-to (cdr table)))
  'ok)
