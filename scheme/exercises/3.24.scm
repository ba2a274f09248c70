(version 5)

(exercise "3.24" "A table with its own test for the same key"
  (about "The table is a procedure. Its messages lookup-proc and insert-proc! give procedures that
          take two keys.")
  (hints "In the text's table, which one procedure ever compares keys?"
         "Write your own assoc inside make-table, where it can see same-key?.")

  (ask (make-table same-key?))
  (define (near? a b) (and (number? a) (number? b) (< (abs (- a b)) .1)))
  ;; For a table that has only one key.
  (define (as-one keys) (+ (* 3 (car keys)) (cadr keys)))
  (either (((put! get) ((send t inserting (car k) (cadr k) v) (send t looking (car k) (cadr k)))
            ((send t inserting (as-one k) v) (send t looking (as-one k)))))
    (define inserting '(insert-proc! insert! insert-proc insert put put!))
    (define looking '(lookup-proc lookup get))
    (define (look-up k entries)
      "the value under the keys {'k}, in a table whose keys are the same if they are within .1,
       after inserting {'entries},"
      (let ((t (make-table near?)))
        (for-each (lambda (entry) (let ((k (car entry)) (v (cadr entry))) put!)) entries)
        get))
    (define (model k entries)
      (let ((entry (find (lambda (entry) (every near? k (car entry))) (reverse entries))))
        (and entry (cadr entry))))
    (define (a-key) (list-of 2 2 (+ (between 1 2) (one-of 0 .01))))
    (guess "have the table take the messages lookup-proc and insert-proc!, as the text's does"
      (expect (look-up '(1 1) '(((1 1) a))) 'a))
    (expect (look-up '(1 2.01) '(((1 1) a) ((1 2) b))) 'b)
    (for-any 60
             ((k (a-key))
              (entries (map (lambda (v) (list (a-key) v)) (take '(a b c d) (between 1 4)))))
      (expect (look-up k entries) (model k entries)))))

;;; The worked answer

;; Only the search compares keys, so only that has to know of same-key?.
(define (make-table same-key?)
  (define table (list '*table*))
  (define (find-record key holder)
    (define (search records)
      (cond ((null? records) false)
            ((same-key? key (caar records)) (car records))
            (else (search (cdr records)))))
    (search (cdr holder)))
  (define (record-for! key holder)
    (or (find-record key holder)
        (let ((record (list key)))
          (set-cdr! holder (cons record (cdr holder)))
          record)))
  (define (lookup key-1 key-2)
    (let ((subtable (find-record key-1 table)))
      (let ((record (and subtable (find-record key-2 subtable))))
        (and record (cdr record)))))
  (define (insert! key-1 key-2 value)
    (set-cdr! (record-for! key-2 (record-for! key-1 table)) value)
    'ok)
  (lambda (message)
    (cond ((eq? message 'lookup-proc) lookup)
          ((eq? message 'insert-proc!) insert!)
          (else (error "a table does not take the message" message)))))
