(version 4)

(exercise "4.9" "A construct for iteration"
  (about "The check knows (while test body ...), (until test body ...) and Scheme's do. One of them is enough.")
  (try (eval '((lambda (n) (while (< n 5) (set! n (+ n 2))) n) 0) the-global-environment) 6)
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
  (define (is-there? keyword) (pair? (their-names (string keyword))))
  (either ((nth first second third))
    ;; Those that the file has names for are tried first.
    (define (keyword) (nth (append (filter is-there? '(while until do)) (filter-not is-there? '(while until do)))))
    (define-once the-way
      (begin (unless (and (eq? (keyword) 'while) (memq 'while->combination (defined)))
               (doubt "the design is left to you" "write it as (while test body ...), with while->combination"))
             (way-among (if (is-there? (keyword)) (ways-to-run (list (keyword))) '())
                        (list (a-loop (keyword) 2 '((show n))))
                        "there is no while, until or do; another design cannot be checked")))
    (for-any 12 ((program (a-loop (keyword) (between 0 4) (list-of 1 2 `(show ,(a-sum '(n)))))))
      (expect (runs-rightly? program) #t))))
