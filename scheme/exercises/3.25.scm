(version 4)

(exercise "3.25" "A table with any number of keys"
  (about "A value is stored under a list of keys. Different values may have lists of different lengths.")
  ;; The table of one key passes, if that key is the whole list.
  (like-the-text)
  (given (define (make-table) (list '*table*)))
  (either (((operations make put! get)
            ((ask (lookup keys table) (insert! keys value table)) (make-table) (insert! k v t) (lookup k t))
            ((ask (lookup table keys) (insert! table keys value)) (make-table) (insert! t k v) (lookup t k))
            ((ask (make-table)) (make-table) (send t inserting k v) (send t looking k))
            ((ask (make-table)) (make-table) (send t inserting v k) (send t looking k))
            ((ask (make-table)) (make-table) (apply send t inserting v k) (apply send t looking k))
            ((ask (make-table same-key?)) (make-table equal?) (send t inserting k v) (send t looking k))))
    operations
    (define inserting '(insert-proc! insert! insert-proc insert put put!))
    (define looking '(lookup-proc lookup get))
    (define (look-up k entries)
      "looking up {k} after inserting {entries}"
      (let ((t make))
        (for-each (lambda (entry) (let ((k (list-copy (car entry))) (v (cadr entry))) put!)) entries)
        get))
    ;; None is the start of another, since the book leaves open what that means.
    (define (some-keys) (one-of '(c) '(a b) '(a d e) '(a d f) '(g b) '(a c)))
    (guess "define (lookup keys table) and (insert! keys value table)"
      (example (look-up '(a b) '(((a b) 1))) 1))
    (for-any ((keys (some-keys)) (entries (map (lambda (v) (list (some-keys) v)) (iota (between 1 5) 1))))
      (expect (look-up keys entries) (let ((entry (assoc keys (reverse entries)))) (and entry (cadr entry)))))))
