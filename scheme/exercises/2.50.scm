(version 5)

(exercise "2.50" "Flip a painter from left to right, and turn it"
  (about "The turns go against the clock.")
  (hints "transform-painter takes the new origin, and the new ends of the two edges. Where does the
          lower left corner of the picture go?"
         "Mark three corners of a square of paper: the origin, the end of the bottom edge, and the
          end of the left edge. Flip or turn it, and read off where they are.")

  (ask (flip-horiz painter) (rotate180 painter) (rotate270 painter))
  (allow-for-own-painters)
  (expect (frames (flip-horiz marker)) '(((4 0) (-4 0) (0 4)))
    (mistake "this flips it upside down" '(((0 4) (4 0) (0 -4)))))
  (expect (frames (rotate180 marker)) '(((4 4) (-4 0) (0 -4))))
  (expect (frames (rotate270 marker)) '(((0 4) (0 -4) (4 0)))
    (mistake "this turns it clockwise" '(((4 0) (0 4) (-4 0)))))
  (for-any 3 ((n (between 1 20)))
    (expect (frames-in (flip-horiz marker) n) `(((,n 0) (,(- n) 0) (0 ,n))))
    (expect (frames-in (rotate180 marker) n) `(((,n ,n) (,(- n) 0) (0 ,(- n)))))
    (expect (frames-in (rotate270 marker) n) `(((0 ,n) (0 ,(- n)) (,n 0))))))

;;; The worked answer

;; The three vectors say where the picture's lower left, lower right and upper left corners
;; go.
(define (flip-horiz painter)
  (transform-painter painter (make-vect 1 0) (make-vect 0 0) (make-vect 1 1)))

(define (rotate180 painter)
  (transform-painter painter (make-vect 1 1) (make-vect 0 1) (make-vect 1 0)))

(define (rotate270 painter)
  (transform-painter painter (make-vect 0 1) (make-vect 0 0) (make-vect 1 1)))
