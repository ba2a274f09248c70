(version 2)

(exercise "3.24" "A table with its own test for the same key"
  (about "The table is a procedure. Its messages lookup-proc and insert-proc! give procedures that take two keys.")
  (ask (make-table same-key?))
  (define (near? a b) (and (number? a) (number? b) (< (abs (- a b)) .1)))
  ;; For a table that has only one key.
  (define (as-one keys) (+ (* 3 (car keys)) (cadr keys)))
  (either (((put! get) ((send t inserting (car k) (cadr k) v) (send t looking (car k) (cadr k)))
                       ((send t inserting (as-one k) v) (send t looking (as-one k)))))
    (define inserting '(insert-proc! insert! insert-proc insert put put!))
    (define looking '(lookup-proc lookup get))
    (define (look-up k entries)
      "looking up {k}, with keys the same if they are within 0.1, after inserting {entries}"
      (let ((t (make-table near?)))
        (for-each (lambda (entry) (let ((k (car entry)) (v (cadr entry))) put!)) entries)
        get))
    (define (model k entries)
      (let ((entry (find (lambda (entry) (every near? k (car entry))) (reverse entries))))
        (and entry (cadr entry))))
    (define (a-key) (list-of 2 2 (+ (between 1 2) (one-of 0 .01))))
    (guess "have the table take the messages lookup-proc and insert-proc!, as the text's does"
      (expect (look-up '(1 1) '(((1 1) a))) 'a))
    (example (look-up '(1 2.01) '(((1 1) a) ((1 2) b))) 'b)
    (for-any 60 ((k (a-key)) (entries (map (lambda (v) (list (a-key) v)) (take '(a b c d) (between 1 4)))))
      (expect (look-up k entries) (model k entries)))))
