(version 5)

(exercise "3.79" "Solve any differential equation of the second order"
  (about "Give the stream of y, where y'' = f(y', y), and y and y' start at y0 and dy0.")
  (hints "Which one line of your last answer knows what the equation is?")

  (allow-for-own-streams)
  (ask (solve-2nd f dt y0 dy0))
  (given "3.5.4")
  (define (model n dt y dy)
    (if (= n 0) '() (cons y (model (- n 1) dt (+ y (* dt dy)) (+ dy (* dt (+ (* 2 dy) (* 3 y))))))))
  (either ((call (solve-2nd f dt y0 dy0) (solve-2nd f y0 dy0 dt) (solve-2nd f dy0 y0 dt))
           (f (lambda (dy y) (+ (* 2 dy) (* 3 y))) (lambda (y dy) (+ (* 2 dy) (* 3 y)))))
    (for (((dt y0 dy0) (.5 1 4)))
      (guess "take the arguments in the order f, dt, y0, dy0, where f takes two numbers"
        (expect (first-of 2 call) '(1 3))
        (expect (length (first-of 3 call)) 3))
      (example (first-of 4 call) '(1 3 7.75 19.5)))
    (for-any 10 ((dt (one-of .5 2)) (y0 (between -5 5)) (dy0 (between -5 5)))
      (expect (first-of 5 call) (model 5 dt y0 dy0)))))

;;; The worked answer

;; Only the second derivative depends on the equation, so only that line changes.
(define (solve-2nd f dt y0 dy0)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay ddy) dy0 dt))
  (define ddy (stream-map f dy y))
  y)
