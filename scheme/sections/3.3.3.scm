;;; Section 3.3.3: a table of one key. It is a list of (key . value) records, behind a first pair
;;; that never changes. The table of two keys, with put and get, is predefined.

(define (make-table) (list '*table*))

(define (lookup key table)
  (let ((record (assoc key (cdr table))))
    (and record (cdr record))))

(define (insert! key value table)
  (cond ((assoc key (cdr table)) => (lambda (record) (set-cdr! record value)))
        (else (set-cdr! table (cons (cons key value) (cdr table)))))
  'ok)
