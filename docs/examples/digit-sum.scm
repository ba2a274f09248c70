(define (digit-sum n)
  (if (= n 0) 0 (+ (remainder n 10) (digit-sum (quotient n 10)))))
