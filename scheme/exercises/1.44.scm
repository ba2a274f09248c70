(version 2)

(exercise "1.44" "Smooth a function"
  (about "Give the function whose value at x is the mean of f at x - dx, at x and at x + dx.")
  (either (((header call) ((smooth f) (smooth f)) ((smooth f dx) (smooth f .001))))
    (ask header)
    (given "1.3.4"
           (define (repeated f n) (if (= n 0) identity (compose f (repeated f (- n 1))))))
    (for ((f inc)) (example (call 2) 3))
    ;; A step shows which three values are used, whatever dx is.
    (for-any ((at (between -3 3)) (below (between 0 9)) (here (between 0 9)) (above (between 0 9))
              (f (code `(lambda (x) (cond ((< x ,at) ,below) ((> x ,at) ,above) (else ,here))))))
      (expect (call at) (/ (+ below here above) 3)))))
