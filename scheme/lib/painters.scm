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
  (for-each (lambda (stroke) (let ((places (points stroke))) (for-each draw-line places (cdr places))))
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
                   (29 48 10 46 22 58 6 68 24 72 16 90 36 80 42 98 53 82 70 95 71 77 93 80 78 64 94 52 72 48)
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
