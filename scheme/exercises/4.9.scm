(version 3)

(exercise "4.9" "A construct for iteration"
  (about "The check knows (while test body ...), (until test body ...) and Scheme's do. One of them is enough.")
  (reads)
  (edits "4.1")
  (with "mining" "evaluators")
  (frame (define (while->combination exp) <??>))
  (define (a-loop keyword times body)
    (define (counting test) `((lambda (n) (,keyword (show ,test) ,@body (set! n (+ n 1))) n) 0))
    (case keyword
      ((while) (counting `(< n ,times)))
      ((until) (counting `(= n ,times)))
      (else `(do ((n 0 (+ n 1))) ((= n ,times) n) . ,body))))
  (define (ways-for keyword) (if (pair? (their-names (string keyword))) (ways-to-run (list keyword)) '()))
  (either ((keyword 'while 'until 'do))
    (define-once the-way
      (begin (doubt "the design is left to you" "write it as (while test body ...)")
             (way-among (ways-for keyword) (list (a-loop keyword 2 '((show n))))
                        "there is no while, until or do; another design cannot be checked")))
    (for-any 12 ((program (a-loop keyword (between 0 4) (list-of 1 2 `(show ,(a-sum '(n)))))))
      (expect (outcome-of program) (meaning program)))))
