(version 4)

(exercise "2.3" "Rectangles in two representations"
  (about "The sides are parallel to the axes. Each constructor has a representation of its own."
         "perimeter and area must work on both, so write them with selectors.")
  (open-design)
  (given (define (make-point x y) (cons x y))
         (define (x-point p) (car p))
         (define (y-point p) (cdr p)))
  (ask (rectangle-by-corners lower-left upper-right) (rectangle-by-size lower-left width height)
       (perimeter rectangle) (area rectangle))
  (example (area (rectangle-by-corners (make-point 1 1) (make-point 4 3))) 6)
  (for-any 20 ((x (between -5 5)) (y (between -5 5)) (w (between 1 9)) (h (between 1 9))
               (shape (code (one-of `(rectangle-by-corners (make-point ,x ,y) (make-point ,(+ x w) ,(+ y h)))
                                    `(rectangle-by-size (make-point ,x ,y) ,w ,h)))))
    (expect (area shape) (* w h))
    (expect (perimeter shape) (* 2 (+ w h))
      (mistake "only two of the sides are added" (+ w h))))
  (expect (equal? (rectangle-by-corners (make-point 1 1) (make-point 4 3)) (rectangle-by-size (make-point 1 1) 3 2)) #f))
