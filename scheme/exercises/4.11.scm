(version 4)

(exercise "4.11" "A frame as a list of bindings"
  (about "Change make-frame, and every other procedure that depends on how a frame is represented.")
  (try (eval '((lambda (x) (set! x (+ x 1)) x) 1) (setup-environment)) 2)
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
  (expect (leaves-the-parameters? "defining a variable" (lambda (env) (define-variable! 'd 4 env))) #t)
  (expect (setting-is-refused?) #t))
