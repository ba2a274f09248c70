(version 2)

(exercise "2.81" "Do not coerce arguments that have the same type"
  (about "If there is no method for two arguments of one type, signal an error, and try no coercion.")
  (ask (apply-generic op . arguments))
  (given put put-coercion attach-tag contents)
  (define (feet n) "[{n} feet]" (attach-tag 'feet (list n)))
  (define (yards n) "[{n} yards, which can be coerced to feet]" (attach-tag 'yards (list n)))
  (define (miles n) "[{n} miles, for which there is no method]" (attach-tag 'miles (list n)))
  (guard (problem (#t 'the-first-case-will-fail))
    (put 'minus '(feet feet) (lambda (a b) (- (car a) (car b))))
    (put-coercion 'yards 'feet (lambda (x) (feet (* 3 (car (contents x))))))
    (put 'per '(feet yards) (lambda (a b) (/ (car a) (car b))))
    (put-coercion 'miles 'miles (lambda (x) (complain "it tries to coerce arguments that have the same type"))))
  (guess "use the predefined put, get, put-coercion and get-coercion"
    (expect (apply-generic 'minus (feet 1) (feet 1)) 0)
    (example (apply-generic 'minus (yards 1) (feet 3)) 0))
  (for-any 10 ((a (between 1 9)) (b (between 10 19)))
    (expect (apply-generic 'minus (feet a) (feet b)) (- a b))
    (expect (apply-generic 'minus (yards a) (feet b)) (- (* 3 a) b))
    (expect (apply-generic 'minus (feet a) (yards b)) (- a (* 3 b))))
  (expect (apply-generic 'per (feet 6) (yards 2)) 3)
  (beyond-the-text
    (expect (refuses? (apply-generic 'minus (miles 1) (miles 2))) #t)))
