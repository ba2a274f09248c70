(version 2)

(exercise "3.75" "Zero crossings of a signal that is averaged with its past"
  (about "Average each value with the one before it, and look for changes of sign in those averages.")
  (ask (make-zero-crossings signal last-value last-average))
  (given "3.5.3")
  (define (averages signal) (map average signal (cons 0 signal)))
  (for-any ((signal (list-of 7 7 (one-of 8 -7 2 -1 5 -4))))
    (expect (first-of 7 (make-zero-crossings (series-with signal) 0 0))
            (map sign-change-detector (averages signal) (cons 0 (averages signal)))
      (mistake "the new average is compared with the last value, and not with the last average"
               (map sign-change-detector (averages signal) (cons 0 signal)))))
  (example (first-of 3 (make-zero-crossings (series 4 -2 -6) 0 0)) '(0 0 -1)))
