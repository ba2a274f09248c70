;;; Pictures. Vectors and frames are the student's own kind, if the student has one.

(define (coordinates v) "reading the coordinates of {v}" (list (xcor-vect v) (ycor-vect v)))
(define (frame-of-side n) (make-frame (make-vect 0 0) (make-vect n 0) (make-vect 0 n)))

;; A painter that only notes its frame.
(define noted '())
(define (marker frame)
  (let ((parts (list (origin-frame frame) (edge1-frame frame) (edge2-frame frame))))
    (set! noted (cons (map coordinates parts) noted))))

(define (frames painter)
  "listing the frames (origin edge1 edge2) that go to `marker` when {painter} paints a square of side 4"
  (set! noted '())
  (painter (frame-of-side 4))
  (reverse noted))

(define (frames-in painter side)
  "listing the frames (origin edge1 edge2) that go to `marker` when {painter} paints a square of side {side}"
  (set! noted '())
  (painter (frame-of-side side))
  (reverse noted))
