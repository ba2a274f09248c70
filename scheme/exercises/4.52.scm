(version 3)

(exercise "4.52" "if-fail"
  (about "(if-fail first second) has the values of first, and when that fails those of second.")
  (reads analyze-if-fail)
  (edits "4.3")
  (with "mining" "evaluators" "analysers")
  (frame (define (analyze-if-fail exp) <??>))
  (define-once the-way
    (best-of (ways-to-analyse 'if-fail "if-fail") (lambda (way program) (equal? (way program) '(1))) '((if-fail (amb) 1))))
  ;; Whether second is tried after first has had a value is left open.
  (define (at-first got wanted)
    (and (>= (length (car got)) (length (car wanted))) (equal? (take (car got) (length (car wanted))) (car wanted))))
  (guess "call it analyze-if-fail, and give it the whole expression"
    (expect (values-in '(if-fail 1 2)) '((1) ()) at-first))
  (expect (values-in '(if-fail (amb) 2)) '((2) ()))
  (expect (values-in '(if-fail (amb) (amb))) '(() ()))
  (expect (values-in '(if-fail (amb 1 2) 3)) '((1 2) ()) at-first)
  (expect (values-in '((lambda (x) (list (if-fail (begin (show 1) (amb)) (amb x 3)))) 2)) '(((2) (3)) (1))))
