(version 2)

(exercise "3.76" "Smooth a signal"
  (about "Each element of the result is the mean of two neighbours in the signal.")
  (ask (smooth signal))
  ;; The first element may be averaged with the second, with 0, or with itself.
  (either (((before first-three) ('() '(3 6 5)) ('(0) '(1 3 6)) ((list (car signal)) '(2 3 6))))
    (example (first-of 3 (smooth (series 2 4 8 2))) first-three)
    (for-any 15 ((signal (list-of 6 6 (between -9 9))) (all (append before signal)))
      (expect (first-of 5 (smooth (series-with signal))) (take (map average all (cdr all)) 5)))))
