(version 5)

(exercise "2.2" "Points, segments and midpoints"
  (about "A point has two coordinates, and a segment has two points. Represent them as you like.")
  (hints "A point holds two things, and so does a segment. What holds two things?"
         "Both can be pairs. Write midpoint-segment with the selectors and make-point only, and with
          no car or cdr.")

  (ask (make-point x y) (x-point p) (y-point p)
       (make-segment start end) (start-segment s) (end-segment s) (midpoint-segment s))
  (define (x-and-y p) "the coordinates of {p}" (list (x-point p) (y-point p)))
  (example (x-point (make-point 1 2)) 1)
  (expect (y-point (make-point 1 2)) 2)
  (for-any 20 ((a (between -9 9)) (b (between -9 9)) (c (between -9 9)) (d (between -9 9))
               (segment (code `(make-segment (make-point ,a ,b) (make-point ,c ,d)))))
    (expect (x-and-y (start-segment segment)) (list a b))
    (expect (x-and-y (end-segment segment)) (list c d))
    (expect (x-and-y (midpoint-segment segment)) (list (average a c) (average b d)))))

;;; The worked answer

(define (make-point x y) (cons x y))
(define (x-point p) (car p))
(define (y-point p) (cdr p))

(define (make-segment start end) (cons start end))
(define (start-segment s) (car s))
(define (end-segment s) (cdr s))

;; This uses only constructors and selectors, so it would work with any other representation.
(define (midpoint-segment s)
  (let ((start (start-segment s))
        (end (end-segment s)))
    (make-point (average (x-point start) (x-point end))
                (average (y-point start) (y-point end)))))
