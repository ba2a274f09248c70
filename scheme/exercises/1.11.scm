(version 2)

(exercise "1.11" "A recurrence on three terms, as a recursive process and an iterative one"
  (about "f(n) is n if n < 3, and otherwise f(n - 1) + 2 f(n - 2) + 3 f(n - 3).")
  (find (f n))
  (frame (define (f n) <??>)
         (define (f-iterative n) <??>))
  (define (model n)
    (do ((i 0 (+ i 1)) (a 0 b) (b 1 c) (c 2 (+ c (* 2 b) (* 3 a))))
        ((= i n) a)))
  (expect (f 2) 2)
  (example (f 5) 25)
  (for-any 25 ((n (between 0 16)))
    (expect (f n) (model n)))
  (two-versions "a recursive process and an iterative one"
    (grows depth constant (n 6 16) (f n))))
