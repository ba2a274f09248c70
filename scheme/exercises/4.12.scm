(version 3)

(exercise "4.12" "One way to walk an environment"
  (about "Write the three operations in terms of procedures that they share.")
  (reads)
  (edits "4.1")
  (with "mining" "environments")
  (frame (define (lookup-variable-value variable env) <??>)
         (define (set-variable-value! variable value env) <??>)
         (define (define-variable! variable value env) <??>))
  (define operations '(lookup-variable-value set-variable-value! define-variable!))
  (define selectors '(first-frame enclosing-environment the-empty-environment frame-variables frame-values))
  (define (are-all-there?)
    "looking for the three operations"
    (every (lambda (name) (or (memq name (defined)) (lacking "`" name "` is not defined"))) operations))
  ;; The text's own operations each have a loop inside, and share only the selectors.
  (define (shares-a-walk?)
    "asking whether looking up and setting share a procedure of yours that goes along a frame"
    (let* ((all (definitions-in (written)))
           (helpers (lambda (name) (needed-by name all)))
           (is-elsewhere? (lambda (name) (not (or (definition-of name all) (memq name selectors)))))
           (is-a-walk? (lambda (form) (any (lambda (word) (mentions? form word)) '(eq? eqv? equal? assq assv assoc)))))
      (or (not (definition-of (first operations) all))
          (any (lambda (name) (and (is-elsewhere? name) (mentions? (helpers (first operations)) name))) (defined))
          (any (lambda (form) (and (memq form (helpers (second operations))) (is-a-walk? form)))
               (helpers (first operations))))))
  (expect (are-all-there?) #t)
  (guess "keep the book's extend-environment and lookup-variable-value, and put in the file all that they need"
    (expect (lookup-variable-value 'a (extend-environment '(a) '(1) the-empty-environment)) 1))
  (for-any 80 ((frames (some-frames)) (changes (some-changes frames)))
    (expect (after-changes frames changes) (model-sights (fold model-change frames changes))))
  (expect (setting-is-refused?) #t)
  (expect (shares-a-walk?) #t))
