(version 2)

(exercise "1.19" "Fibonacci numbers in a logarithmic number of steps"
  (about "Find the p and q that do in one step what the old p and q do in two.")
  (ask (fib n))
  (frame (define (fib n)
           (let step ((a 1) (b 0) (p 0) (q 1) (left n))
             (cond ((= left 0) b)
                   ((even? left) (step a b <??> <??> (/ left 2)))
                   (else (step (+ (* q (+ a b)) (* p a)) (+ (* p b) (* q a)) p q (- left 1)))))))
  (define (model n) (do ((i 0 (+ i 1)) (a 0 b) (b 1 (+ a b))) ((= i n) a)))
  (for ((n 0 1 2 3 4 5 6 7))
    (expect (fib n) (model n)))
  (example (fib 10) 55)
  (beyond-the-text
    (grows steps logarithmic (n 31 1023) (fib n)))
  (for-any ((n (between 8 200)))
    (expect (fib n) (model n))))
