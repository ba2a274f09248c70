(version 5)

(exercise "2.52" "Changing the square limit at each of its levels"
  (about "The check is for part b: put one up-split above the painter and one right-split beside it,
          where the text has two of each. For parts a and c, add to a painter and rearrange
          square-limit as you like.")
  (hints "Each part changes one level of the language. Which procedures of the other levels have to
          change with it?"
         "In corner-split, use the two smaller splits directly, in the places of the beside and the
          below that doubled them.")

  (parts)
  (ask (corner-split painter n))
  (given beside below up-split right-split)
  (define (copies-in painter)
    "the number of copies of marker in {painter}"
    (length (frames painter)))
  (define (model n)
    (if (= n 0)
        marker
        (beside (below marker (up-split marker (- n 1)))
                (below (right-split marker (- n 1)) (model (- n 1))))))
  (try (paint (corner-split wave 3)))
  (allow-for-own-painters 'beside 'below)
  (expect (frames (corner-split marker 0)) '(((0 0) (4 0) (0 4))))
  (beyond-the-text
    (expect (copies-in (corner-split marker 1)) 4
      (mistake "there are still two copies of each" 6)))
  (guess "keep the layout of the text's corner-split, with up-split and right-split of n - 1"
    (for-any 6 ((n (between 1 4)))
      (expect (frames (corner-split marker n)) (frames (model n)) in-any-order))))

;;; The worked answer

;; Part a works at the level of segments. The new painter draws wave, and then a smile.
(define (smiling-wave frame)
  (wave frame)
  ((segments->painter (list (make-segment (make-vect .44 .8) (make-vect .5 .75))
                            (make-segment (make-vect .5 .75) (make-vect .56 .8))))
   frame))

;; Part b works at the level of joining painters.
(define (corner-split painter n)
  (if (= n 0)
      painter
      (beside (below painter (up-split painter (- n 1)))
              (below (right-split painter (- n 1)) (corner-split painter (- n 1))))))

;; Part c works at the level of whole patterns. The large copies are now in the corners. No
;; part needed a change in any other.
(define (square-limit painter n)
  (let ((quarter (corner-split painter n)))
    (let ((bottom (beside quarter (flip-horiz quarter))))
      (below bottom (flip-vert bottom)))))
