(version 4)

(exercise "2.47" "The selectors of a frame"
  (about "Write a constructor of frames, and the selectors that go with it.")
  (parts)
  (ask (make-frame origin edge1 edge2) (origin-frame frame) (edge1-frame frame) (edge2-frame frame))
  (example (origin-frame (make-frame '(1 2) '(3 4) '(5 6))) '(1 2))
  (expect (edge1-frame (make-frame '(1 2) '(3 4) '(5 6))) '(3 4))
  (expect (edge2-frame (make-frame '(1 2) '(3 4) '(5 6))) '(5 6)
    (mistake "it gives the rest of the list, not the element" '((5 6))))
  (for-any 5 ((a (list-of 2 2 (between 0 9))) (b (list-of 2 2 (between 10 19))) (c (list-of 2 2 (between 20 29))))
    (expect (origin-frame (make-frame a b c)) a)
    (expect (edge1-frame (make-frame a b c)) b)
    (expect (edge2-frame (make-frame a b c)) c)))
