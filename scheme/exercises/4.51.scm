(version 4)

(exercise "4.51" "permanent-set!"
  (about "It is like set!, but going back does not undo it.")
  (try (ambeval '(let ((n 0)) (let ((x (amb 1 2 3))) (permanent-set! n (+ n 1)) (require (= x 3)) n))
                the-global-environment
                (lambda (value fail) value)
                (lambda () 'no-value))
       3)
  (reads)
  (edits "4.3")
  (with "mining" "evaluators" "analysers")
  (frame (define (analyze-permanent-set exp) <??>))
  (define (counting choices) `((lambda (n) ((lambda (x) (permanent-set! n (+ n x)) n) (amb . ,choices))) 0))
  (define-once the-way
    (best-of (ways-to-analyse 'permanent-set! "perm") (lambda (way program) (equal? (way program) '(1 3))) (list (counting '(1 2)))))
  (expect (values-of '((lambda (n) (permanent-set! n 1) n) 0)) '(1))
  (for-any 12 ((choices (list-of 1 4 (between 1 9))) (program (counting choices)))
    (expect (values-of program) (stream->list (partial-sums (list->stream choices)))
      (mistake "the assignment is undone" choices)))
  (expect (values-of '((lambda (n) (permanent-set! n (amb 1 2)) n) 0)) '(1 2))
  (expect (values-of '((lambda (n) ((lambda () (permanent-set! n 1))) n) 0)) '(1)))
