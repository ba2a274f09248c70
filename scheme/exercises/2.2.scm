(version 2)

(exercise "2.2" "Points, segments and midpoints"
  (about "A point has two coordinates, and a segment has two points. Represent them as you like.")
  (ask (make-point x y) (x-point p) (y-point p)
       (make-segment start end) (start-segment s) (end-segment s) (midpoint-segment s))
  (define (x-and-y p) "reading the coordinates of {p}" (list (x-point p) (y-point p)))
  (example (x-point (make-point 1 2)) 1)
  (expect (y-point (make-point 1 2)) 2)
  (for-any 20 ((a (between -9 9)) (b (between -9 9)) (c (between -9 9)) (d (between -9 9))
               (segment (code `(make-segment (make-point ,a ,b) (make-point ,c ,d)))))
    (expect (x-and-y (start-segment segment)) (list a b))
    (expect (x-and-y (end-segment segment)) (list c d))
    (expect (x-and-y (midpoint-segment segment)) (list (average a c) (average b d)))))
