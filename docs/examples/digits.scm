(version 2)

(exercise "digit-sum" "Add the digits of a number, as an iterative process"
  (about "The number is whole, and is not negative.")
  (ask (digit-sum n))
  (define (digits n) (map (lambda (c) (- (char->integer c) 48)) (string->list (number->string n))))
  (for-any ((n (between 0 100000)))
    (expect (digit-sum n) (apply + (digits n))
      (mistake "the first digit is left out" (apply + (cdr (digits n))))))
  (example (digit-sum 4096) 19)
  (grows depth constant (size 3 30) (digit-sum (expt 10 size))))
