(version 1)

(exercise "digit-sum" "Add the digits of a number, as an iterative process"
  (ask (digit-sum n))
  (define (digits n) (map (lambda (c) (- (char->integer c) 48)) (string->list (number->string n))))
  (for ((n 0 7 10 4096))
    (expect (digit-sum n) (apply + (digits n))
      (mistake "the first digit is left out" (apply + (cdr (digits n))))))
  (grows depth constant (size 3 30) (digit-sum (expt 10 size))))
