(version 3)

(exercise "4.11" "A frame as a list of bindings"
  (about "Write again whichever operations on frames and environments that takes.")
  (reads)
  (edits "4.1")
  (with "mining" "environments")
  (frame (define (make-frame variables values) <??>))
  (define (is-a-list-of-bindings?)
    "looking for the binding of a in a frame"
    (when (null? (their-names "frame" "environment")) (lacking "the file has no `make-frame`"))
    (let search ((part (extend-environment '(a b) '(1 2) the-empty-environment)))
      (and (pair? part) (or (member part '((a . 1) (a 1))) (search (car part)) (search (cdr part))))))
  (guess "have make-frame take a list of variables and a list of values"
    (expect (is-a-list-of-bindings?) #t))
  (guess "keep the book's extend-environment and lookup-variable-value, and put in the file all that they need"
    (expect (lookup-variable-value 'a (extend-environment '(a) '(1) the-empty-environment)) 1))
  (for-any 80 ((frames (some-frames)) (changes (some-changes frames)))
    (expect (after-changes frames changes) (model-sights (fold model-change frames changes))))
  (expect (setting-is-refused?) #t))
