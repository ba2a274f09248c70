(version 2)

(exercise "2.49" "Painters of an outline, a cross and a diamond"
  (about "With segments->painter, paint the frame's sides, its diagonals, and the lines that join"
         "the middles of its sides.")
  (find (outline frame) (cross frame) (diamond frame))
  (frame (define outline (segments->painter <??>))
         (define cross (segments->painter <??>))
         (define diamond (segments->painter <??>)))
  (define (lines painter) "listing the lines that {painter} draws in a square of side 2" (lines-in painter 2))
  (define (lines-in painter side)
    "listing the lines that {painter} draws in a square of side {side}"
    (let gather ((numbers (numbers-printed (painter (frame-of-side side)))))
      (if (< (length numbers) 4)
          '()
          (cons (list (take numbers 2) (sublist numbers 2 4)) (gather (drop numbers 4))))))
  (define each-way-round (matched-by (matched-by (within .05))))
  (guess "use the predefined segments->painter and draw-line"
    (expect (pair? (lines outline)) #t))
  (expect (lines outline) '(((0 0) (2 0)) ((2 0) (2 2)) ((2 2) (0 2)) ((0 2) (0 0))) each-way-round)
  (example (lines cross) '(((0 0) (2 2)) ((2 0) (0 2))) each-way-round)
  (expect (lines diamond) '(((1 0) (2 1)) ((2 1) (1 2)) ((1 2) (0 1)) ((0 1) (1 0))) each-way-round)
  (for-any 3 ((n (between 3 20)))
    (expect (lines-in cross n) `(((0 0) (,n ,n)) ((,n 0) (0 ,n))) each-way-round)))
