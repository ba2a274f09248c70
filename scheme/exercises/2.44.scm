(version 5)

(exercise "2.44" "A painter that branches upwards"
  (about "Paint the painter in the lower half, and two smaller splits side by side above it.")
  (hints "Look at right-split. Where does it put the painter, and where the two smaller copies?")

  (ask (up-split painter n))
  (given beside below)
  (define (model n)
    (if (= n 0) marker (below marker (beside (model (- n 1)) (model (- n 1))))))
  (allow-for-own-painters 'beside 'below)
  (expect (frames (up-split marker 0)) '(((0 0) (4 0) (0 4))))
  (expect (frames (up-split marker 1))
          '(((0 0) (4 0) (0 2)) ((0 2) (2 0) (0 2)) ((2 2) (2 0) (0 2))) in-any-order
    (mistake "it branches downwards: below puts its first painter at the bottom"
             '(((0 2) (4 0) (0 2)) ((0 0) (2 0) (0 2)) ((2 0) (2 0) (0 2)))))
  (for-any 4 ((n (between 2 5)))
    (expect (frames (up-split marker n)) (frames (model n)) in-any-order)))

;;; The worked answer

;; below puts its first painter at the bottom, so the smaller splits go second.
(define (up-split painter n)
  (if (= n 0)
      painter
      (let ((smaller (up-split painter (- n 1))))
        (below painter (beside smaller smaller)))))
