(version 5)

(exercise "3.57" "The additions in the stream of Fibonacci numbers"
  (about "Predict the number of additions. Then show in a comment that it would be exponential
          without memo-proc. To try that, enter (set! delay-remembers? #f), and make a new
          stream.")
  (hints "How many elements does the stream have to compute, and how many additions does each take,
          if the two before it are remembered?"
         "If nothing is remembered, each element needs the two before it to be computed again. Where
          have you seen that recurrence?")

  (with "counting")
  (try ",time (stream-ref (make-fibs) 25)")
  (program "3.5.1"
           (define (add a b) (+ a b))
           (define (make-fibs)
             (define fibs (cons-stream 0 (cons-stream 1 (stream-map add fibs (stream-cdr fibs)))))
             fibs)
           (define fibs (make-fibs)))
  (predict additions "How many additions does (stream-ref (make-fibs) 10) do?"
    (calls-of add (stream-ref (make-fibs) 10))
    ",trace (stream-ref (make-fibs) 3)"))

;;; The worked answer

;; The elements 0 and 1 are given. Each later one is one addition of two that are remembered.
;; So element n takes n - 1 additions.
(define additions 9)

;; Without memo-proc, element n is found by finding the elements n - 1 and n - 2 all over
;; again. So its additions obey A(n) = A(n - 1) + A(n - 2) + 1, as in the tree-recursive fib,
;; and grow as the Fibonacci numbers do. Walking to element 10 then takes 221 additions, and
;; to element 20 it takes 28635.
