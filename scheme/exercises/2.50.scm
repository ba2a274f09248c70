(version 2)

(exercise "2.50" "Flip a painter from left to right, and turn it"
  (about "The turns go against the clock.")
  (ask (flip-horiz painter) (rotate180 painter) (rotate270 painter))
  (guess "have make-frame take an origin and two edges"
    (expect (length (frames marker)) 1))
  (example (frames (flip-horiz marker)) '(((4 0) (-4 0) (0 4)))
    (mistake "this flips it upside down" '(((0 4) (4 0) (0 -4)))))
  (expect (frames (rotate180 marker)) '(((4 4) (-4 0) (0 -4))))
  (expect (frames (rotate270 marker)) '(((0 4) (0 -4) (4 0)))
    (mistake "this turns it clockwise" '(((4 0) (0 4) (-4 0)))))
  (for-any 3 ((n (between 1 20)))
    (expect (frames-in (flip-horiz marker) n) `(((,n 0) (,(- n) 0) (0 ,n))))
    (expect (frames-in (rotate180 marker) n) `(((,n ,n) (,(- n) 0) (0 ,(- n)))))
    (expect (frames-in (rotate270 marker) n) `(((0 ,n) (0 ,(- n)) (,n 0))))))
