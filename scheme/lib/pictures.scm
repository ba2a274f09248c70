;;; The picture language of section 2.2.4. A painter is a procedure of a frame.
;;;
;;; Exercises 2.46 to 2.48 have students represent vectors, frames and segments in their own
;;; ways. So the library prefers the user's constructors and selectors to its own, and likewise
;;; their up-split (exercise 2.44), flip-horiz (2.50) and below (2.51).

;; A vector in the plane.
(define (make-vect x y) (cons x y))
;; A vector's x.
(define (xcor-vect v) (car v))
;; A vector's y.
(define (ycor-vect v) (%last-part (cdr v)))
;; A frame: an origin and two edges, all vectors.
(define (make-frame origin edge1 edge2) (list origin edge1 edge2))
;; A frame's origin.
(define (origin-frame frame) (car frame))
;; A frame's first edge.
(define (edge1-frame frame) (cadr frame))
;; A frame's second edge.
(define (edge2-frame frame) (%last-part (cddr frame)))
;; A segment from one vector to another.
(define (make-segment start end) (cons start end))
;; Where a segment starts.
(define (start-segment segment) (car segment))
;; Where a segment ends.
(define (end-segment segment) (%last-part (cdr segment)))

;; The last part of a structure that may have been made by cons or by list.
(define (%last-part tail) (if (and (pair? tail) (null? (cdr tail))) (car tail) tail))

(define (%vect x y) (%own make-vect x y))
(define (%x v) (%own xcor-vect v))
(define (%y v) (%own ycor-vect v))

;; The sum of two vectors.
(define (add-vect a b) (%vect (+ (%x a) (%x b)) (+ (%y a) (%y b))))
;; The difference of two vectors.
(define (sub-vect a b) (add-vect a (scale-vect -1 b)))
;; A vector times a number.
(define (scale-vect s v) (%vect (* s (%x v)) (* s (%y v))))

;; The procedure that takes a point of the unit square to its place in the frame.
(define (frame-coord-map frame)
  (lambda (v)
    (reduce add-vect #f (list (%own origin-frame frame)
                              (scale-vect (%x v) (%own edge1-frame frame))
                              (scale-vect (%y v) (%own edge2-frame frame))))))

;; The painter that draws these segments of the unit square.
(define (segments->painter segments)
  (lambda (frame)
    (let ((place (frame-coord-map frame)))
      (for-each (lambda (s) (draw-line (place (%own start-segment s)) (place (%own end-segment s))))
                segments))))

;; The painter that paints in the part of its frame with this origin and these ends of edges.
(define (transform-painter painter origin corner1 corner2)
  (lambda (frame)
    (let* ((place (frame-coord-map frame))
           (edge (lambda (corner) (sub-vect (place corner) (place origin)))))
      (painter (%own make-frame (place origin) (edge corner1) (edge corner2))))))

(define (%moved painter x y x1 y1 x2 y2)
  (transform-painter painter (%vect x y) (%vect x1 y1) (%vect x2 y2)))

;; The painter upside down.
(define (flip-vert painter) (%moved painter 0 1 1 1 0 0))
;; The painter in a mirror.
(define (flip-horiz painter) (%moved painter 1 0 0 0 1 1))
;; The painter turned a quarter, counterclockwise.
(define (rotate90 painter) (%moved painter 1 0 1 1 0 0))
;; The painter turned halfway round.
(define (rotate180 painter) (%moved painter 1 1 0 1 1 0))
;; The painter turned three quarters, counterclockwise.
(define (rotate270 painter) (%moved painter 0 1 0 0 1 1))
;; The painters on top of each other.
(define (superpose . painters) (lambda (frame) (for-each (lambda (p) (p frame)) painters)))
;; One painter on the left and one on the right.
(define (beside left right) (superpose (%moved left 0 0 .5 0 0 1) (%moved right .5 0 1 0 .5 1)))
;; One painter at the bottom and one at the top.
(define (below bottom top) (superpose (%moved bottom 0 0 1 0 0 .5) (%moved top 0 .5 1 .5 0 1)))

(define (%below bottom top) (%own below bottom top))
(define (%split join halve painter n)
  (do ((k 0 (+ k 1)) (rest painter (join painter (halve rest rest)))) ((= k n) rest)))
;; The painter, branching n times to the right.
(define (right-split painter n) (%split beside %below painter n))
;; The painter, branching n times upwards.
(define (up-split painter n) (%split %below beside painter n))
;; The painter, branching n times towards the top right.
(define (corner-split painter n)
  (do ((k 0 (+ k 1))
       (corner painter (let ((up (%own up-split painter k)) (right (%own right-split painter k)))
                         (%below (beside painter (%below right right))
                                 (beside (beside up up) corner)))))
      ((= k n) corner)))
;; Four corner-splits, mirrored around the centre.
(define (square-limit painter n)
  (let* ((corner (%own corner-split painter n)) (top (beside (%own flip-horiz corner) corner)))
    (%below (flip-vert top) top)))
