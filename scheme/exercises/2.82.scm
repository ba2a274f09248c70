(version 2)

(exercise "2.82" "Coerce any number of arguments"
  (about "Try to coerce all the arguments to the type of the first, then of the second, and so on.")
  (ask (apply-generic op . arguments))
  (given put put-coercion attach-tag contents)
  (define (feet n) "[{n} feet]" (attach-tag 'feet (list n)))
  (define (yards n) "[{n} yards, which can be coerced to feet]" (attach-tag 'yards (list n)))
  (guard (problem (#t 'the-first-case-will-fail))
    (for-each (lambda (n) (put 'in-feet (make-list n 'feet) (lambda lengths (map car lengths)))) '(2 3 4))
    (put-coercion 'yards 'feet (lambda (x) (feet (* 3 (car (contents x)))))))
  (guess "use the predefined put, get, put-coercion and get-coercion"
    (expect (apply-generic 'in-feet (feet 1) (feet 2) (feet 4)) '(1 2 4)))
  (example (apply-generic 'in-feet (feet 1) (yards 2) (yards 4)) '(1 6 12))
  (for-any ((others (list-of 1 3 (list (one-of 'yards 'feet) (between 2 9))))
            (at (pick (+ 1 (length others))))
            (lengths (append (take others at) '((feet 1)) (drop others at)))
            (call (code `(apply-generic 'in-feet ,@lengths))))
    (expect call (map (lambda (it) (* (cadr it) (if (eq? (car it) 'yards) 3 1))) lengths))))
