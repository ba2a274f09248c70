(version 5)

(exercise "2.45" "One procedure behind both right-split and up-split"
  (about "(split beside below) is right-split, and (split below beside) is up-split.")
  (hints "split gives a procedure of a painter and a number. How does that procedure call itself?"
         "Define it inside split, under a name, and give that name. Its body is that of right-split,
          with the two parameters in the places of beside and below.")

  (ask (split join halve))
  (given beside below)
  (define (model join halve n)
    (if (= n 0)
        marker
        (let ((smaller (model join halve (- n 1))))
          (join marker (halve smaller smaller)))))
  (allow-for-own-painters 'beside 'below)
  (expect (frames ((split beside below) marker 0)) '(((0 0) (4 0) (0 4))))
  (for (((join halve) (beside below) (below beside)))
    (for-any 5 ((n (between 1 4)))
      (expect (frames ((split join halve) marker n)) (frames (model join halve n)) in-any-order))))

;;; The worked answer

;; join puts the painter next to the smaller part, and halve divides that part in two.
(define (split join halve)
  (define (splitter painter n)
    (if (= n 0)
        painter
        (let ((smaller (splitter painter (- n 1))))
          (join painter (halve smaller smaller)))))
  splitter)
