;;; Pictures. Vectors and frames are the student's own kind, if the student has one.

(define (coordinates v) "the coordinates of {v}" (list (xcor-vect v) (ycor-vect v)))
(define (frame-of-side n) (make-frame (make-vect 0 0) (make-vect n 0) (make-vect 0 n)))

;; A painter that only notes its frame.
(define noted '())
(define (marker frame)
  (let ((parts (list (origin-frame frame) (edge1-frame frame) (edge2-frame frame))))
    (set! noted (cons (map coordinates parts) noted))))

(define (frames painter)
  "the frames, as (origin edge1 edge2), in which {painter} draws the painter marker, within a
   square of side 4,"
  (frames-in painter 4))

(define (frames-in painter side)
  "the frames, as (origin edge1 edge2), in which {painter} draws the painter marker, within a
   square of side {side},"
  (set! noted '())
  (painter (frame-of-side side))
  (reverse noted))

;; The names are those of the ways to join two painters that the answer relies on.
(define (allow-for-own-painters . names)
  (define (joins? name) (= (length (frames ((theirs name) marker marker))) 2))
  (allow-for-own "painters and frames"
    (and (= (length (frames ((theirs 'flip-vert) marker))) 1) (every joins? names))))
