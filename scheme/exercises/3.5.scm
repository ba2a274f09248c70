(version 5)

(exercise "3.5" "Estimate an area by random points"
  (about "Pick points in the rectangle from x1 to x2 and y1 to y2, and see how many are inside the
          region. Use monte-carlo, and then estimate pi from the area of a circle.")
  (hints "monte-carlo gives a fraction of the trials. How do you get from that to an area?"
         "The experiment is a procedure of no arguments, which picks a new point each time. Give the
          bounds as floats, or random picks only whole numbers.")

  (ask (estimate-integral inside? x1 x2 y1 y2 trials))
  (given "3.1.2")
  (either ((call (estimate-integral inside? 1. 4. 10. 16. 4000)
                 (estimate-integral inside? 1. 10. 4. 16. 4000)
                 (estimate-integral inside? 4. 1. 16. 10. 4000)))
    (guess "take the predicate of x and y, then x1, x2, y1, y2 and the number of trials"
      (for ((inside? (lambda (x y) (and (<= 1 x 4) (<= 10 y 16)))))
        (expect (positive? call) #t)))
    (for (((inside? area) ((lambda (x y) (< (- y 10) (* 2 (- x 1)))) 9)
           ((lambda (x y) (and (<= 1 x 4) (<= 10 y 16))) 18)
           ((lambda (x y) (and (> x 2) (> y 11))) 10)))
      (example call area (within-percent 10)
        (mistake "the fraction is not multiplied by the area of the rectangle" (/ area 18))))
    (for-any 3 ((top (between 13 15)) (inside? (code `(lambda (x y) (< y ,top)))))
      (expect call (* 3 (- top 10)) (within-percent 10)))))

;;; The worked answer

;; The fraction of the points that are inside is about the fraction of the rectangle that is.
(define (estimate-integral inside? x1 x2 y1 y2 trials)
  (define (experiment)
    (inside? (random-in-range x1 x2) (random-in-range y1 y2)))
  (* (monte-carlo trials experiment) (- x2 x1) (- y2 y1)))

;; With whole bounds, random would pick only points of a grid.
(define (estimate-pi trials)
  (estimate-integral (lambda (x y) (<= (+ (square x) (square y)) 1)) -1. 1. -1. 1. trials))
