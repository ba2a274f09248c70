(version 5)

(exercise "3.52" "Streams and assignment together"
  (about "(experiment) evaluates the book's five expressions in turn, and lists the value of sum
          after each. Predict that list. Then explain in a comment what changes without memo-proc.
          To try that, first enter (set! delay-remembers? #f).")
  (hints "How far along seq must each filter go, in order to find its first element?"
         "With memo-proc, accum is called once for each element of seq. Without it, each filter
          calls accum again on its way, and sum has grown meanwhile.")

  (try "(define seq (stream-map accum (stream-enumerate-interval 1 20)))"
       "sum")
  (program "3.5.1"
           (define sum 0)
           (define (accum n)
             (set! sum (+ sum n))
             sum)
           (define (experiment)
             (define sums '())
             (define (noted value)
               (set! sums (append sums (list sum)))
               value)
             (set! sum 0)
             (let* ((seq (noted (stream-map accum (stream-enumerate-interval 1 20))))
                    (y (noted (stream-filter even? seq)))
                    (z (noted (stream-filter (lambda (n) (divides? 5 n)) seq))))
               (display-line (noted (stream-ref y 7)))
               (noted (display-stream z))
               sums)))
  (predict sums
    "What is sum after seq, y and z are defined, after (stream-ref y 7), and after
     (display-stream z)? Write a list of five numbers."
    (experiment)
    ",trace (stream-filter even? (stream-map accum (stream-enumerate-interval 1 20)))"))

;;; The worked answer

;; seq is the triangular numbers, 1, 3, 6, 10 and so on, and sum is always the last of them
;; that has been computed. y needs them as far as 6, and z as far as 10. The eighth even one
;; is 136, which is also what the stream-ref gives. Showing z takes all of them, and prints
;; 10, 15, 45, 55, 105, 120, 190 and 210.
(define sums '(1 6 10 136 210))

;; Without memo-proc, every walk along seq calls accum again, so seq no longer has fixed
;; elements. The sums are then 1, 6, 15, 162 and 362. The stream-ref gives 162, and z prints
;; 15, 180, 230 and 305.
