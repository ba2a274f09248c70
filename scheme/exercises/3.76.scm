(version 5)

(exercise "3.76" "Smooth a signal"
  (about "Each element of (smooth signal) is the mean of two neighbours in the signal.
          make-zero-crossings gives the crossings of the smoothed signal, and knows nothing of how
          it is smoothed.")
  (hints "Exercise 3.74 set a stream beside itself, one step apart. Can smooth do the same?")

  (allow-for-own-streams)
  (given "3.5.3")
  (ask (smooth signal))
  ;; The first element may be averaged with the second, with 0, or with itself.
  (either (((before first-three) ('() '(3 6 5)) ('(0) '(1 3 6)) ((list (car signal)) '(2 3 6))))
    (example (first-of 3 (smooth (series 2 4 8 2))) first-three)
    (for-any 15 ((signal (list-of 6 6 (between -9 9))) (all (append before signal)))
      (expect (first-of 5 (smooth (series-with signal))) (take (map average all (cdr all)) 5))))
  (extra (make-zero-crossings signal))
  (define (crossings-in stream)
    "the crossings among the first five elements of {stream}"
    (filter-not zero? (first-of 5 stream)))
  (expect (crossings-in (make-zero-crossings (series 4 4 -6 -6 -6 -6 -6))) '(-1))
  (expect (crossings-in (make-zero-crossings (series 8 -2 8 -2 8 -2 8))) '()
    (mistake "the signal is not smoothed first" '(-1 1 -1 1))))

;;; The worked answer

(define (smooth signal)
  (stream-map average signal (stream-cdr signal)))

(define (crossings signal)
  (stream-map sign-change-detector signal (cons-stream 0 signal)))

;; Neither part knows of the other, so either can be replaced.
(define (make-zero-crossings signal)
  (crossings (smooth signal)))
