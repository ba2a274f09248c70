(version 5)

(exercise "3.75" "Zero crossings of a signal that is averaged with its past"
  (about "Average each value with the one before it, and look for changes of sign in those
          averages.")
  (hints "Louis uses last-value for two things. Should it be the same number for both?"
         "An average is made from two raw values. A crossing is found between two averages. So carry
          both the last value and the last average.")

  (allow-for-own-streams)
  (ask (make-zero-crossings signal last-value last-average))
  (given "3.5.3")
  (define (averages signal) (map average signal (cons 0 signal)))
  (for-any ((signal (list-of 7 7 (one-of 8 -7 2 -1 5 -4))))
    (expect (first-of 7 (make-zero-crossings (series-with signal) 0 0))
            (map sign-change-detector (averages signal) (cons 0 (averages signal)))
      (mistake "the new average is compared with the last value, and not with the last average"
               (map sign-change-detector (averages signal) (cons 0 signal)))))
  (example (first-of 3 (make-zero-crossings (series 4 -2 -6) 0 0)) '(0 0 -1)))

;;; The worked answer

;; Louis passed the average on as the last value. So he averaged each value with the average
;; before it, and not with the value before it. The two must be kept apart.
(define (make-zero-crossings signal last-value last-average)
  (let ((this-average (average (stream-car signal) last-value)))
    (cons-stream (sign-change-detector this-average last-average)
                 (make-zero-crossings (stream-cdr signal) (stream-car signal) this-average))))
