(version 4)

(exercise "4.50" "ramb"
  (about "It is like amb, but it tries its choices in a random order.")
  (open-design)
  (try (length (possible-values '(ramb 1 2 3))) 3)
  (reads)
  (edits "4.3")
  (with "mining" "evaluators" "analysers")
  (frame (define (analyze-ramb exp) <??>))
  (define-once the-way
    (best-of (ways-to-analyse 'ramb "ramb") (lambda (way program) (equal? (way program) '(1))) '((ramb 1))))
  (define (firsts program)
    "listing the values that come first, in sixty runs of {program},"
    (delete-duplicates (map (lambda (run) (car (values-of program))) (iota 60))))
  (expect (values-of '(ramb 1)) '(1))
  (expect (values-of '(ramb)) '())
  (expect (values-of '(ramb 1 2 2 (+ 1 2))) '(1 2 2 3) in-any-order)
  (expect (firsts '(ramb 1 2 3)) '(1 2 3) in-any-order)
  (expect (firsts '((lambda (x) (ramb x (amb))) 4)) '(4)))
