(version 5)

(exercise "1.44" "Smooth a function"
  (about "Give the function whose value at x is the mean of f at x - dx, at x and at x + dx. Then
          (n-fold-smooth f n) gives f smoothed n times.")
  (hints "For the n-fold smoothing, which procedure is it that must be applied n times: f, or
          something else?"
         "Repeat smooth, and give f to the result. Repeating (smooth f) would feed the function its
          own values.")

  (continues "1.43")
  (either (((header call) ((smooth f) (smooth f)) ((smooth f dx) (smooth f .001))))
    (ask header)
    (given "1.3.4")
    (for ((f inc)) (example (call 2) 3))
    ;; A step shows which three values are used, whatever dx is.
    (for-any ((at (between -3 3)) (below (between 0 9)) (here (between 0 9)) (above (between 0 9))
              (f (code `(lambda (x) (cond ((< x ,at) ,below) ((> x ,at) ,above) (else ,here))))))
      (expect (call at) (/ (+ below here above) 3))))
  (extra (n-fold-smooth f n))
  ;; Smoothing twice spreads a spike over five points, of which the middle one keeps a third.
  (expect ((n-fold-smooth (lambda (x) (if (< (abs x) 1e-12) 9 0)) 2) 0) 3)
  (expect ((n-fold-smooth inc 3) 1) 2))

;;; The worked answer

(define (smooth f)
  (lambda (x)
    (/ (+ (f (- x dx)) (f x) (f (+ x dx))) 3)))

;; smooth takes a function and gives one, so it is smooth that is repeated, and not f.
(define (n-fold-smooth f n)
  ((repeated smooth n) f))
