(version 2)

(exercise "1.23" "Look for a divisor among 2 and the odd numbers only"
  (about "Write next, which gives the next divisor to try, and have smallest-divisor use it.")
  (ask (next divisor))
  (given "1.2.6" smallest-divisor)
  (example (next 2) 3)
  (for-any 15 ((d (+ 1 (* 2 (between 1 50)))))
    (expect (next d) (+ d 2)))
  (for-any ((n (* (between 2 30) (one-of 1 3 7 13))))
    (expect (smallest-divisor n) (find (lambda (d) (divides? d n)) (iota n 2)))))
