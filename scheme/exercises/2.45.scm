(version 2)

(exercise "2.45" "One procedure behind both right-split and up-split"
  (about "(split beside below) is right-split, and (split below beside) is up-split.")
  (ask (split join halve))
  (given beside below)
  (define (model join halve n)
    (if (= n 0)
        marker
        (let ((smaller (model join halve (- n 1))))
          (join marker (halve smaller smaller)))))
  (guess "have make-frame take an origin and two edges"
    (expect (length (frames marker)) 1))
  (example (frames ((split beside below) marker 0)) '(((0 0) (4 0) (0 4))))
  (for (((join halve) (beside below) (below beside)))
    (for-any 5 ((n (between 1 4)))
      (expect (frames ((split join halve) marker n)) (frames (model join halve n)) in-any-order))))
