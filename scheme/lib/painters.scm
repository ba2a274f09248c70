;;; Painting, and some painters to start from

;; The lines drawn so far, or #f outside paint.
(define %lines #f)

;; Draws a painter in the terminal, or in an SVG file if one is named.
(define (paint painter . file)
  (fluid-let ((%lines '()))
    (painter (%own make-frame (%vect 0. 0.) (%vect 1. 0.) (%vect 0. 1.)))
    (apply %show-picture (reverse %lines) file)))
(define paint-hires paint)
(define paint-hi-res paint)

;; Draws from one vector to another. Outside paint, says what it would draw.
(define (draw-line start end)
  (let ((line (list (%x start) (%y start) (%x end) (%y end))))
    (if %lines
        (set! %lines (cons line %lines))
        (apply printf "line from (~a, ~a) to (~a, ~a)~n" line))))

;; The segments that join each vector to the next.
(define (vects->segments vects)
  (map (lambda (start end) (%own make-segment start end)) vects (cdr vects)))

;; Each stroke is a list x y x y ... in hundredths of the frame.
(define (%sketch frame strokes)
  (define (points stroke)
    (if (null? stroke)
        '()
        (cons ((frame-coord-map frame) (%vect (* .01 (car stroke)) (* .01 (cadr stroke))))
              (points (cddr stroke)))))
  (for-each (lambda (stroke)
              (let ((places (points stroke))) (for-each draw-line places (cdr places))))
            strokes))

;; A painter of a figure that waves.
(define (wave frame)
  (%sketch frame '((42 100 36 86 43 68 31 67 17 60 0 82)
                   (0 66 15 43 30 56 37 49 24 0)
                   (39 0 51 29 62 0)
                   (77 0 63 46 100 17)
                   (100 33 74 66 58 68 65 86 59 100))))

;; A painter of a face with wild hair, to stand in for the photograph.
(define (einstein frame)
  (%sketch frame '((30 66 29 40 38 20 52 13 65 21 72 41 71 66)
                   (29 48 10 46 22 58 6 68 24 72 16 90 36 80 42 98 53 82 70 95 71 77 93 80 78 64 94
                    52 72 48)
                   (36 60 46 62) (55 62 65 59) (39 55 44 55) (57 55 62 55) (51 56 46 41 54 40)
                   (37 29 44 36 58 36 65 29 51 32 37 29) (46 25 56 25))))

;; A painter of a man in a high collar, to stand in for the portrait.
(define (rogers frame)
  (%sketch frame '((36 78 35 55 44 40 57 40 66 55 66 78 58 90 43 90 36 78)
                   (36 78 50 83 66 76) (35 70 28 58 31 42 40 46) (66 70 72 58 69 42 61 46)
                   (41 69 47 69) (55 69 61 69) (52 68 56 58 50 57) (46 50 57 50)
                   (44 40 40 30 12 20 4 0) (57 40 61 30 88 20 96 0)
                   (40 30 50 4 61 30) (42 34 59 26 59 34 42 26 42 34))))

;; A painter of a Z.
(define (mark-of-zorro frame) (%sketch frame '((12 88 84 88 14 12 88 12))))
;; A painter of diagonal lines that crowd towards one corner.
(define (diagonal-shading frame)
  (%sketch frame (map (lambda (k) (list (* k k) 0 0 (* k k))) (iota 10 1))))

;; The painter that joins each vector to the next.
(define (vects->painter vects) (segments->painter (vects->segments vects)))

;; The painter of the shades, from 0 for black to 255 for white, that proc gives for each x and y
;; from 0 to 1. Only lines can be drawn, so a darker place gets a longer dash.
(define (procedure->painter proc)
  (lambda (frame)
    (for* ((x (in-range 2 100 4)) (y (in-range 2 100 4)))
          (let ((reach (* 2 (- 1 (/ (proc (* .01 x) (* .01 y)) 255)))))
            (if (> reach 0)
                (%sketch frame (list (list (- x reach) (- y reach) (+ x reach) (+ y reach)))))))))
;; The painter of one shade.
(define (number->painter shade) (procedure->painter (const shade)))
;; A painter of the darkest shade.
(define (black frame) ((number->painter 0) frame))
;; A painter of a middle shade.
(define (gray frame) ((number->painter 150) frame))
;; A painter of nothing.
(define (white frame) ((number->painter 255) frame))

;; Three painters, from the bottom up.
(define (above3 bottom middle top)
  (superpose (%moved bottom 0 0 1 0 0 1/3)
             (%moved middle 0 1/3 1 1/3 0 2/3)
             (%moved top 0 2/3 1 2/3 0 1)))
;; The procedure that gives the part of a frame with this origin and these ends of edges.
(define (make-relative-frame origin corner1 corner2)
  (transform-painter values origin corner1 corner2))
;; The vector (0, 0).
(define zero-vector (cons 0 0))
;; Whether x is like what the predefined make-vect makes.
(define (vect? x) (and (pair? x) (number? (car x)) (number? (cdr x))))
;; Whether x is like what the predefined make-segment makes.
(define (segment? x) (and (pair? x) (vect? (car x)) (vect? (cdr x))))
;; Whether x is like what the predefined make-frame makes.
(define (frame? x) (and (list? x) (= (length x) 3) (every vect? x)))

(define vector-xcor xcor-vect)
(define vector-ycor ycor-vect)
(define vector-add add-vect)
(define vector-sub sub-vect)
(define vector-scale scale-vect)
(define frame-origin origin-frame)
(define frame-edge1 edge1-frame)
(define frame-edge2 edge2-frame)
(define segment-start start-segment)
(define segment-end end-segment)
