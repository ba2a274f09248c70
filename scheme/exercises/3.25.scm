(version 5)

(exercise "3.25" "A table with any number of keys"
  (about "A value is stored under a list of keys. Different values may have lists of different
          lengths.")
  (hints "In a table of two keys, what does the first key lead to? What would it lead to with
          three?"
         "Let every record be a table itself, and follow one key at a time. A table then needs a
          place for a value as well as for its subtables.")

  ;; The table of one key passes, if that key is the whole list.
  (like-the-text)
  (given (define (make-table) (list '*table*)))
  (either (((operations make put! get)
            ((ask (lookup keys table) (insert! keys value table))
             (make-table)
             (insert! k v t)
             (lookup k t))
            ((ask (lookup table keys) (insert! table keys value))
             (make-table)
             (insert! t k v)
             (lookup t k))
            ((ask (make-table)) (make-table) (send t inserting k v) (send t looking k))
            ((ask (make-table)) (make-table) (send t inserting v k) (send t looking k))
            ((ask (make-table)) (make-table) (apply send t inserting v k) (apply send t looking k))
            ((ask (make-table same-key?))
             (make-table equal?)
             (send t inserting k v)
             (send t looking k))))
    operations
    (define inserting '(insert-proc! insert! insert-proc insert put put!))
    (define looking '(lookup-proc lookup get))
    (define (look-up k entries)
      "the value under the keys {'k}, after inserting {'entries},"
      (let ((t make))
        (for-each (lambda (entry) (let ((k (list-copy (car entry))) (v (cadr entry))) put!))
                  entries)
        get))
    ;; None is the start of another, since the book leaves open what that means.
    (define (some-keys) (one-of '(c) '(a b) '(a d e) '(a d f) '(g b) '(a c)))
    (guess "define (lookup keys table) and (insert! keys value table)"
      (expect (look-up '(a b) '(((a b) 1))) 1))
    (for-any ((keys (some-keys))
              (entries (map (lambda (v) (list (some-keys) v)) (iota (between 1 5) 1))))
      (expect (look-up keys entries)
              (let ((entry (assoc keys (reverse entries)))) (and entry (cadr entry)))))))

;;; The worked answer

;; A table is a label and a list of records, and each record is a table itself, whose label is
;; a key. So one key leads one level down. A value is kept under a key of its own, which is a
;; procedure, so that no other key is equal to it. That lets (a) and (a b) both have values.
(define (value-key) 'none)

(define (lookup keys table)
  (let ((record (assoc (if (null? keys) value-key (car keys)) (cdr table))))
    (cond ((not record) false)
          ((null? keys) (cdr record))
          (else (lookup (cdr keys) record)))))

(define (record-for! key table)
  (or (assoc key (cdr table))
      (let ((record (list key)))
        (set-cdr! table (cons record (cdr table)))
        record)))

(define (insert! keys value table)
  (if (null? keys)
      (set-cdr! (record-for! value-key table) value)
      (insert! (cdr keys) value (record-for! (car keys) table))))
