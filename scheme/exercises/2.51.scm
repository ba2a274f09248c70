(version 5)

(exercise "2.51" "One painter below another, in two ways"
  (about "The first painter gets the lower half of the frame, and the second the upper half.")
  (hints "beside splits the frame at the middle of its bottom edge. Where does below split it?"
         "For the second way, turn a beside by a quarter turn. That turns the two pictures as well,
          so turn each of them the other way first.")

  (ask (below bottom top))
  (frame (define (below bottom top) <??>)
         (define (below-2 bottom top) (rotate90 <??>)))
  (allow-for-own-painters 'beside)
  (expect (frames (below marker void)) '(((0 0) (4 0) (0 2)))
    (mistake "the first painter belongs at the bottom" '(((0 2) (4 0) (0 2)))))
  (expect (frames (below void marker)) '(((0 2) (4 0) (0 2))))
  (for-any 3 ((n (between 1 20)))
    (expect (frames-in (below marker marker) n)
            `(((0 0) (,n 0) (0 ,(/ n 2))) ((0 ,(/ n 2)) (,n 0) (0 ,(/ n 2))))
            in-any-order))
  (two-versions "one like `beside`, and one that turns `beside`" (uses below beside)))

;;; The worked answer

(define (below bottom top)
  (let ((paint-bottom
         (transform-painter bottom (make-vect 0 0) (make-vect 1 0) (make-vect 0 .5)))
        (paint-top
         (transform-painter top (make-vect 0 .5) (make-vect 1 .5) (make-vect 0 1))))
    (lambda (frame)
      (paint-bottom frame)
      (paint-top frame))))

;; A quarter turn against the clock takes the left half to the bottom. It also turns the
;; pictures, so they are first turned the other way.
(define (below-2 bottom top)
  (rotate90 (beside (rotate270 bottom) (rotate270 top))))
