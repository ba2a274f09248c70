(version 4)

(exercise "4.52" "if-fail"
  (about "(if-fail first second) has the values of first, and when that fails those of second.")
  (try (ambeval '(if-fail (amb) 'none)
                the-global-environment
                (lambda (value fail) value)
                (lambda () 'no-value))
       none)
  (reads analyze-if-fail)
  (edits "4.3")
  (with "mining" "evaluators" "analysers")
  (frame (define (analyze-if-fail exp) <??>))
  (define-once the-way
    (best-of (ways-to-analyse 'if-fail "if-fail") (lambda (way program) (equal? (way program) '(1))) '((if-fail (amb) 1))))
  ;; Whether second is tried after first has had a value is left open.
  (define (at-first got wanted)
    (and (>= (length got) (length wanted)) (equal? (take got (length wanted)) wanted)))
  (expect (values-of '(if-fail 1 2)) '(1) at-first)
  (expect (values-of '(if-fail (amb) 2)) '(2))
  (expect (values-of '(if-fail (amb) (amb))) '())
  (for-any 12 ((ones (list-of 0 3 (one-of 1 2 #f))) (others (list-of 0 3 (between 5 9)))
               (program `(if-fail (amb . ,(map (lambda (it) (or it 'false)) ones)) (amb . ,others))))
    (expect (values-of program) (if (null? ones) others ones) at-first))
  (expect (values-in '((lambda (x) (list (if-fail (begin (show 1) (amb)) (amb x 3)))) 2)) '(((2) (3)) (1))))
