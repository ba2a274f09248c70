(version 5)

(exercise "2.47" "The selectors of a frame"
  (about "Write one of the book's two constructors of frames, and the selectors that go with it. Say
          in a comment what changes for the other.")
  (hints "Draw the pairs that each constructor makes. Where is the last edge in each?")

  (parts)
  (ask (make-frame origin edge1 edge2) (origin-frame frame) (edge1-frame frame) (edge2-frame frame))
  (example (origin-frame (make-frame '(1 2) '(3 4) '(5 6))) '(1 2))
  (expect (edge1-frame (make-frame '(1 2) '(3 4) '(5 6))) '(3 4))
  (expect (edge2-frame (make-frame '(1 2) '(3 4) '(5 6))) '(5 6)
    (mistake "it gives the rest of the list, not the element" '((5 6))))
  (for-any 5
           ((a (list-of 2 2 (between 0 9)))
            (b (list-of 2 2 (between 10 19)))
            (c (list-of 2 2 (between 20 29))))
    (expect (origin-frame (make-frame a b c)) a)
    (expect (edge1-frame (make-frame a b c)) b)
    (expect (edge2-frame (make-frame a b c)) c)))

;;; The worked answer

(define (make-frame origin edge1 edge2)
  (list origin edge1 edge2))

(define (origin-frame frame) (car frame))
(define (edge1-frame frame) (cadr frame))
(define (edge2-frame frame) (caddr frame))

;; With (cons origin (cons edge1 edge2)), the first two selectors stay as they are. The last
;; edge is then the cdr of the second pair, and not the car of a third, so edge2-frame is
;; cddr.
