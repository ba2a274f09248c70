(define (digit-sum n)
  (let add ((n n) (sum 0))
    (if (= n 0) sum (add (quotient n 10) (+ sum (remainder n 10))))))
