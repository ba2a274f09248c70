(version 4)

(exercise "5.8" "A label that is used twice"
  (about "The assembler signals an error if one label names two places.")
  (try (make-machine '(a) '() '(here (assign a (const 1)) there)))
  (reads)
  (edits "5.2")
  (with "mining" "simulators")
  (frame (define (extract-labels text receive) <??>))
  (define (with-labels labels) (append-map (lambda (label) `(,label (assign a (const ,label)))) labels))
  ;; The book's assembler calls error only in lookup-label.
  (define (has-a-new-error?)
    "looking for a call of error in the assembler"
    (define (errors-in . pieces)
      (let ((forms (filter (lambda (form) (apply* is-named? (name-defined form) pieces)) (definitions-in (written)))))
        (count (lambda (atom) (eq? atom 'error)) (atoms-in forms))))
    (when (= 1 (errors-in "label" "assemble" "insts" "dup") (errors-in "lookup-label"))
      (doubt "this may be the book's simulator, unchanged" "signal the error in extract-labels"))
    #t)
  (expect (has-changed? "label" "assemble") #t)
  (expect (has-a-new-error?) #t)
  (guess "keep the rest of the simulator as the book has it"
    (expect (a-after (counting-to 3)) 3))
  (for-any ((labels (list-of 1 4 (one-of 'here 'there 'yonder))) (controller (with-labels labels)))
    (expect (is-refused? controller) (not (equal? labels (delete-duplicates labels))))))
