(version 5)

(exercise "2.12" "Intervals from a centre and a percentage"
  (about "The interval reaches p percent of c to each side of c. percent gives p back.")
  (hints "The section has make-center-width, center and width. How is a width related to a
          percentage?")

  (ask (make-center-percent c p) (percent i))
  (given "2.1.4")
  (define (bounds i) "the bounds of {i}" (list (lower-bound i) (upper-bound i)))
  (either (((whole five) (100 5) (1 .05)))
    (example (bounds (make-center-percent 200 five)) '(190 210))
    (for-any ((c (between 1 500)) (p (* whole (between 1 60) 1/100)) (width (/ (* c p) whole))
              (low (- c width)) (high (+ c width)))
      (expect (bounds (make-center-percent c p)) (list low high))
      (expect (percent (make-center-percent c p)) p)
      (expect (percent (make-interval low high)) p))))

;;; The worked answer

;; A percentage is the width, as a share of the centre's magnitude.
(define (make-center-percent c p)
  (make-center-width c (abs (* c (/ p 100)))))

(define (percent i)
  (* 100 (/ (width i) (abs (center i)))))

(make-center-percent 200 5) ; => (190 . 210)
