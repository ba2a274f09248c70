(version 2)

(exercise "2.51" "One painter below another, in two ways"
  (about "The first painter gets the lower half of the frame, and the second the upper half.")
  (ask (below bottom top))
  (frame (define (below bottom top) <??>)
         (define (below-2 bottom top) (rotate90 <??>)))
  (guess "have make-frame take an origin and two edges"
    (expect (length (frames marker)) 1))
  (example (frames (below marker void)) '(((0 0) (4 0) (0 2)))
    (mistake "the first painter belongs at the bottom" '(((0 2) (4 0) (0 2)))))
  (expect (frames (below void marker)) '(((0 2) (4 0) (0 2))))
  (for-any 3 ((n (between 1 20)))
    (expect (frames-in (below marker marker) n) `(((0 0) (,n 0) (0 ,(/ n 2))) ((0 ,(/ n 2)) (,n 0) (0 ,(/ n 2)))) in-any-order))
  (two-versions "one like `beside`, and one that turns `beside`" (uses below beside)))
