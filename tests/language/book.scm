;;; What the book defines, and the picture language.

(list (filter odd? '(1 2 3)) (average 1 2) (divides? 3 9) (divides? 9 3) (smallest-divisor 91))
; => ((1 3) 3/2 #t #f 7)
(round->exact (* 1000 (fixed-point (average-damp (lambda (y) (/ 2 y))) 1.))) ; => 1414
(list (enumerate-tree '(1 (2 (3)))) (accumulate-n + 0 '((1 2) (10 20)))) ; => ((1 2 3) (11 22))
(let ((x (attach-tag 'metres 3)))
  (list (type-tag x) (contents x) (tagged-list? x 'metres) (tagged-list? 3 'metres)))
; => (metres 3 #t #f)
(begin (put 'twice '(metres) (lambda (n) (* 2 n))) (apply-generic 'twice '(metres . 3))) ; => 6
(begin (display-line 0) (display-stream (stream-enumerate-interval 1 2))) ; prints: \n0\n1\n2
(map (lambda (s) (stream-head s 3))
     (list (add-streams ones integers) (mul-streams integers integers) (scale-stream integers 2)))
; => ((2 3 4) (1 4 9) (2 4 6))
(map (lambda (s) (stream-head s 4))
     (list (partial-sums integers) (interleave ones (integers-starting-from 5))))
; => ((1 3 6 10) (1 5 1 6))

(define u (make-vect 1 2))
(define v (make-vect 10 20))
(list (xcor-vect u) (ycor-vect u) (vector-xcor (make-vect 3 4)) (vector-ycor v)) ; => (1 2 3 20)
(list (add-vect u v) (sub-vect v u) (scale-vect 2 u))   ; => ((11 . 22) (9 . 18) (2 . 4))
(list (vector-add u v) (vector-sub v u) (vector-scale 2 u)) ; => ((11 . 22) (9 . 18) (2 . 4))
(map (lambda (part) (part (make-frame 'o 'a 'b)))
     (list origin-frame edge1-frame edge2-frame frame-origin frame-edge1 frame-edge2))
; => (o a b o a b)
(map (lambda (part) (part (make-segment 's 'e)))
     (list start-segment end-segment segment-start segment-end)) ; => (s e s e)
((frame-coord-map (make-frame u v (make-vect 0 100))) (make-vect 1 1/2)) ; => (11 . 72)

(define square-frame (make-frame (make-vect 0 0) (make-vect 4 0) (make-vect 0 4)))
((segments->painter (vects->segments (list (make-vect 0 0) (make-vect 1 0)))) square-frame)
; prints: line from (0, 0) to (4, 0)\n
(draw-line u v)                                         ; prints: line from (1, 2) to (10, 20)\n

;; The frames that a painter is asked to paint in, each as its origin and edges: (x y x y x y).
(define (frames-of transform)
  (define frames '())
  ((transform (lambda (frame) (set! frames (cons (map exact (flatten frame)) frames))))
   square-frame)
  (reverse frames))
(frames-of (lambda (p) (transform-painter p (make-vect 1/2 0) (make-vect 1 0) (make-vect 1/2 1/4))))
; => ((2 0 2 0 0 1))
(append-map frames-of (list flip-vert flip-horiz))      ; => ((0 4 4 0 0 -4) (4 0 -4 0 0 4))
(append-map frames-of (list rotate90 rotate180 rotate270))
; => ((4 0 0 4 -4 0) (4 4 -4 0 0 -4) (0 4 0 -4 4 0))
(frames-of (lambda (p) (superpose (beside p void) (below void p))))
; => ((0 0 2 0 0 4) (0 2 4 0 0 2))
(frames-of (lambda (p) (right-split p 1))) ; => ((0 0 2 0 0 4) (2 0 2 0 0 2) (2 2 2 0 0 2))
(frames-of (lambda (p) (up-split p 1))) ; => ((0 0 4 0 0 2) (0 2 2 0 0 2) (2 2 2 0 0 2))
(map (lambda (split) (length (frames-of (lambda (p) (split p 1)))))
     (list corner-split square-limit)) ; => (6 24)

(define (lines-in draw)
  (count (lambda (char) (eq? char #\newline)) (string->list (with-output-to-string draw))))
(map (lambda (painter) (lines-in (lambda () (painter square-frame))))
     (list wave einstein rogers mark-of-zorro diagonal-shading)) ; => (17 32 33 3 10)
(map (lambda (show) (lines-in (lambda () (show wave)))) (list paint paint-hires paint-hi-res))
; => (32 32 32)
(draw-pairs 'a)                                         ; prints: a\n
(draw-board '(1))                                       ; prints: ♛\n
(show-solutions '((1)))                                 ; prints: ♛\n1 solution\n
(show-solutions '(1.5 2.5))                             ; prints: 1.5\n2 solutions\n
(show-solutions '())                                    ; prints: 0 solutions\n
(draw-boards '((1) (1)))                                ; prints: ♛    ♛\n
(> (lines-in draw-env) 5)                               ; => #t

(define (logical-not a) 'mine)
(begin (load-section "3.3.4") (list (get-signal (make-wire)) (logical-not 0))) ; => (0 mine)
(load-section "9.9")                                    ; error: no section 9.9 ... 3.3.4
(make-connector) ; error: not defined ... (load-section "3.3.5")
(lines-in (lambda () (draw-shared u v)))                ; => 10
