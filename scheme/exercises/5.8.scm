(version 5)

(exercise "5.8" "A label that is used twice"
  (about "Say in a comment what the book's controller leaves in a. Then make the assembler signal an
          error if one label names two places.")
  (hints "lookup-label takes the first entry that has the name. In which order are the entries?"
         "Whenever you meet a label, you have the list of those found so far.")

  (try (make-machine '(a) '() '(here (assign a (const 1)) there)))
  (given "5.2")
  (with "mining" "simulators")
  (changes extract-labels)
  (define (with-labels labels)
    (append-map (lambda (label) `(,label (assign a (const ,label)))) labels))
  (define (is-begun?)
    "whether the assembler has been changed"
    (define (refuses-labels? form)
      (and (is-named? (name-defined form) "label" "assemble" "insts" "dup")
           (not (eq? (name-defined form) 'lookup-label))
           (mentions? form 'error)))
    (or (is-refused? (with-labels '(here here)))
        (any refuses-labels? (definitions-in (written)))
        (lacking "nothing in the assembler signals an error for a label yet")))
  (expect (is-begun?) #t)
  (guess "keep the rest of the simulator as the book has it"
    (expect (a-after (counting-to 3)) 3))
  (for-any ((labels (list-of 1 4 (one-of 'here 'there 'yonder)))
            (controller (with-labels labels)))
    (expect (is-refused? controller) (not (equal? labels (delete-duplicates labels))))))

;;; The worked answer

;; The entries for the labels are in the order of the controller, and lookup-label takes the
;; first. So the goto goes to the first here.
(define ambiguous
  (make-machine '(a) '() '((goto (label here))
                           here (assign a (const 3)) (goto (label there))
                           here (assign a (const 4)) (goto (label there))
                           there)))
(start ambiguous)
(get-register-contents ambiguous 'a) ; => 3

(define (extract-labels controller receive)
  (define (gather left instructions labels)
    (cond ((null? left) (receive instructions labels))
          ((assq (car left) labels) (error "the controller has this label twice:" (car left)))
          ((symbol? (car left))
           (gather (cdr left)
                   instructions
                   (cons (make-label-entry (car left) instructions) labels)))
          (else (gather (cdr left) (cons (make-instruction (car left)) instructions) labels))))
  (gather (reverse controller) '() '()))
