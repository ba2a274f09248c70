(version 2)

(exercise "2.44" "A painter that branches upwards"
  (about "Paint the painter in the lower half, and two smaller splits side by side above it.")
  (ask (up-split painter n))
  (given beside below)
  (define (model n)
    (if (= n 0) marker (below marker (beside (model (- n 1)) (model (- n 1))))))
  (guess "have make-frame take an origin and two edges"
    (expect (length (frames marker)) 1))
  (expect (frames (up-split marker 0)) '(((0 0) (4 0) (0 4))))
  (example (frames (up-split marker 1)) '(((0 0) (4 0) (0 2)) ((0 2) (2 0) (0 2)) ((2 2) (2 0) (0 2))) in-any-order
    (mistake "it branches downwards: below puts its first painter at the bottom"
             '(((0 2) (4 0) (0 2)) ((0 0) (2 0) (0 2)) ((2 0) (2 0) (0 2)))))
  (for-any 4 ((n (between 2 5)))
    (expect (frames (up-split marker n)) (frames (model n)) in-any-order)))
