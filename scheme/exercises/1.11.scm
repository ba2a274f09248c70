(version 5)

(exercise "1.11" "A recurrence on three terms, as a recursive process and an iterative one"
  (about "f(n) is n if n < 3, and otherwise f(n - 1) + 2 f(n - 2) + 3 f(n - 3). Let f have a
          recursive process, and f-iterative an iterative one.")
  (hints "How many earlier values do you need to know, in order to work out the next one?"
         "Carry the last three values as state variables, as fib-iter carries two. Each step drops
          the oldest and adds a new one.")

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

;;; The worked answer

;; This follows the definition word for word.
(define (f n)
  (if (< n 3)
      n
      (+ (f (- n 1)) (* 2 (f (- n 2))) (* 3 (f (- n 3))))))

;; a, b and c are three values in a row, starting with f(0), f(1) and f(2). Each step moves
;; that window up by one, so after n steps a is f(n).
(define (f-iterative n)
  (define (iter a b c count)
    (if (= count 0)
        a
        (iter b c (+ c (* 2 b) (* 3 a)) (- count 1))))
  (if (< n 3) n (iter 0 1 2 n)))
