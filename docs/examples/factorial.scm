(define (factorial n)
  (if (= n 1) 1 (* n (factorial (- n 1)))))

(define (loop product n)
  (if (= n 1) product (loop (* product n) (- n 1))))
