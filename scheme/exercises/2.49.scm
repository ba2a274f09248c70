(version 5)

(exercise "2.49" "Painters of an outline, a cross and a diamond"
  (about "With segments->painter, paint the frame's sides, its diagonals, and the lines that join
          the middles of its sides. The check leaves part d to you: a figure of your own, like the
          predefined wave.")
  (hints "In which coordinates are the segments given? Does it matter what frame they will be drawn
          in?"
         "They are always in the unit square, from (0, 0) to (1, 1). A helper that joins each point
          of a list to the next saves much typing.")

  (try (paint outline))
  (frame (define outline (segments->painter <??>))
         (define cross (segments->painter <??>))
         (define diamond (segments->painter <??>)))
  (define (lines painter)
    "the lines that {painter} draws in a square of side 2"
    (lines-in painter 2))
  (define (draws-lines? painter) "whether {painter} draws any line" (pair? (lines painter)))
  (define (lines-in painter side)
    "the lines that {painter} draws in a square of side {side}"
    (let gather ((numbers (numbers-printed (painter (frame-of-side side)))))
      (if (< (length numbers) 4)
          '()
          (cons (list (take numbers 2) (sublist numbers 2 4)) (gather (drop numbers 4))))))
  (define (each-way-round got wanted)
    "in any order"
    ((matched-by (matched-by (within .05))) got wanted))
  (part "part a"
    (find (outline frame))
    (guess "use the predefined segments->painter and draw-line"
      (expect (draws-lines? outline) #t))
    (expect (lines outline)
            '(((0 0) (2 0)) ((2 0) (2 2)) ((2 2) (0 2)) ((0 2) (0 0)))
            each-way-round))
  (part "part b"
    (find (cross frame))
    (example (lines cross) '(((0 0) (2 2)) ((2 0) (0 2))) each-way-round)
    (for-any 3 ((n (between 3 20)))
      (expect (lines-in cross n) `(((0 0) (,n ,n)) ((,n 0) (0 ,n))) each-way-round)))
  (part "part c"
    (find (diamond frame))
    (expect (lines diamond)
            '(((1 0) (2 1)) ((2 1) (1 2)) ((1 2) (0 1)) ((0 1) (1 0)))
            each-way-round)))

;;; The worked answer

;; The segments from each point to the next. The numbers are the points' coordinates, in twos.
(define (path . numbers)
  (define (from numbers)
    (if (null? (cddr numbers))
        nil
        (cons (make-segment (make-vect (car numbers) (cadr numbers))
                            (make-vect (caddr numbers) (cadddr numbers)))
              (from (cddr numbers)))))
  (from numbers))

;; A painter is described in the unit square, and is fitted to a frame only when it draws.
(define outline (segments->painter (path 0 0  1 0  1 1  0 1  0 0)))
(define cross (segments->painter (append (path 0 0  1 1) (path 1 0  0 1))))
(define diamond (segments->painter (path .5 0  1 .5  .5 1  0 .5  .5 0)))

(define waving-figure
  (segments->painter
   (append (path .5 .7  .4 .85  .5 1  .6 .85  .5 .7  .5 .35)
           (path .1 .9  .25 .6  .7 .6  .9 .4)
           (path .3 0  .5 .35  .7 0))))
