(version 5)

(exercise "2.3" "Rectangles in two representations"
  (about "The sides are parallel to the axes. Each constructor has a representation of its own.
          perimeter and area must work on both, so write them with selectors.")
  (hints "What are the two things that perimeter and area need to know about a rectangle?"
         "Write them in terms of a width and a height. Then each representation has only to supply
          those two, and the selectors must be able to tell the representations apart.")

  (open-design)
  (given (define (make-point x y) (cons x y))
         (define (x-point p) (car p))
         (define (y-point p) (cdr p)))
  (ask (rectangle-by-corners lower-left upper-right) (rectangle-by-size lower-left width height)
       (perimeter rectangle) (area rectangle))
  (example (area (rectangle-by-corners (make-point 1 1) (make-point 4 3))) 6)
  (for-any 20 ((x (between -5 5)) (y (between -5 5)) (w (between 1 9)) (h (between 1 9))
               (shape (code (one-of `(rectangle-by-corners (make-point ,x ,y)
                                                           (make-point ,(+ x w) ,(+ y h)))
                                    `(rectangle-by-size (make-point ,x ,y) ,w ,h)))))
    (expect (area shape) (* w h))
    (expect (perimeter shape) (* 2 (+ w h))
      (mistake "only two of the sides are added" (+ w h))))
  (expect (equal? (rectangle-by-corners (make-point 1 1) (make-point 4 3))
                  (rectangle-by-size (make-point 1 1) 3 2))
          #f))

;;; The worked answer

;; A rectangle starts with true if it holds two corners, and with false if it holds a corner
;; and a size.
(define (rectangle-by-corners lower-left upper-right)
  (cons true (cons lower-left upper-right)))

(define (rectangle-by-size lower-left width height)
  (cons false (cons lower-left (make-point width height))))

(define (extent coordinate rectangle)
  (let ((first-point (car (cdr rectangle)))
        (second-point (cdr (cdr rectangle))))
    (if (car rectangle)
        (- (coordinate second-point) (coordinate first-point))
        (coordinate second-point))))

(define (width-of rectangle) (extent x-point rectangle))
(define (height-of rectangle) (extent y-point rectangle))

;; width-of and height-of are the abstraction barrier. Nothing below this line knows how a
;; rectangle is stored.
(define (perimeter rectangle)
  (* 2 (+ (width-of rectangle) (height-of rectangle))))

(define (area rectangle)
  (* (width-of rectangle) (height-of rectangle)))
