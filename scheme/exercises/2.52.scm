(version 4)

(exercise "2.52" "A corner-split with one copy of each smaller split (part b)"
  (about "Put one up-split above the painter and one right-split beside it, where the text has two of each.")
  (parts)
  (ask (corner-split painter n))
  (given beside below up-split right-split)
  (define (model n)
    (if (= n 0)
        marker
        (beside (below marker (up-split marker (- n 1)))
                (below (right-split marker (- n 1)) (model (- n 1))))))
  (guess "have make-frame take an origin and two edges"
    (expect (length (frames marker)) 1))
  (example (frames (corner-split marker 0)) '(((0 0) (4 0) (0 4))))
  (beyond-the-text
    (expect (length (frames (corner-split marker 1))) 4
      (mistake "there are still two copies of each" 6)))
  (guess "keep the layout of the text's corner-split, with up-split and right-split of n - 1"
    (for-any 6 ((n (between 1 4)))
      (expect (frames (corner-split marker n)) (frames (model n)) in-any-order))))
