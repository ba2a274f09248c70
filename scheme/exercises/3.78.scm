(version 5)

(exercise "3.78" "Solve a linear differential equation of the second order"
  (about "Give the stream of y, where y'' = a y' + b y, and y and y' start at y0 and dy0.")
  (hints "The diagram has three signals. Define a stream for each, as solve does for two. Which
          references must be delayed?")

  (allow-for-own-streams)
  (ask (solve-2nd a b dt y0 dy0))
  (given "3.5.4")
  (define (model n a b dt y dy)
    (if (= n 0)
        '()
        (cons y (model (- n 1) a b dt (+ y (* dt dy)) (+ dy (* dt (+ (* a dy) (* b y))))))))
  (either ((call (solve-2nd a b dt y0 dy0) (solve-2nd a b y0 dy0 dt) (solve-2nd y0 dy0 dt a b)
                 (solve-2nd y0 dy0 a b dt) (solve-2nd dt y0 dy0 a b) (solve-2nd a b dt dy0 y0)
                 (solve-2nd a b dy0 y0 dt)))
    (for (((a b dt y0 dy0) (2 3 .5 1 4)))
      (guess "take the arguments in the order a, b, dt, y0, dy0"
        (expect (first-of 2 call) '(1 3)))
      (example (first-of 4 call) '(1 3 7.75 19.5)))
    (for-any 15
             ((a (between -3 3)) (b (between -3 3)) (dt (one-of .5 2)) (y0 (between 1 5))
              (dy0 (between 1 5)))
      (expect (first-of 5 call) (model 5 a b dt y0 dy0)))))

;;; The worked answer

;; Each integral has its first element without its integrand, and that is enough to start the
;; loop.
(define (solve-2nd a b dt y0 dy0)
  (define y (integral (delay dy) y0 dt))
  (define dy (integral (delay ddy) dy0 dt))
  (define ddy (add-streams (scale-stream dy a) (scale-stream y b)))
  y)
