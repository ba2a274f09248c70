(version 3)

(exercise "4.51" "permanent-set!"
  (about "It is like set!, but going back does not undo it.")
  (reads)
  (edits "4.3")
  (with "mining" "evaluators" "analysers")
  (frame (define (analyze-permanent-set exp) <??>))
  (define (counting choices) `((lambda (n) ((lambda (x) (permanent-set! n (+ n x)) n) (amb . ,choices))) 0))
  (define-once the-way
    (best-of (ways-to-analyse 'permanent-set! "perm") (lambda (way program) (equal? (way program) '(1 3))) (list (counting '(1 2)))))
  (guess "call it analyze-permanent-set, and give it the whole expression"
    (expect (values-in '((lambda (n) (permanent-set! n 1) n) 0)) '((1) ())))
  (for-any 12 ((choices (list-of 1 4 (between 1 9))) (program (counting choices)))
    (expect (values-in program) (list (stream->list (partial-sums (list->stream choices))) '())
      (mistake "the assignment is undone" (list choices '()))))
  (expect (values-in '((lambda (n) (permanent-set! n (amb 1 2)) n) 0)) '((1 2) ())))
