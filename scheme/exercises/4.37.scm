(version 5)

(exercise "4.37" "A faster search for Pythagorean triples"
  (about "Say whether Ben's method is more efficient than that of exercise 4.35. Count the
          possibilities that each explores.")
  (hints "How many choices does each method make for one candidate, and how many values has each
          choice?")

  (try ",time (a-pythagorean-triple-between 20 200)" ",time (bens-triple-between 20 200)")
  (program (define (a-pythagorean-triple-between low high)
             (let* ((i (an-integer-between low high))
                    (j (an-integer-between i high))
                    (k (an-integer-between j high)))
               (require (= (+ (square i) (square j)) (square k)))
               (list i j k)))
           (define (bens-triple-between low high)
             (let* ((i (an-integer-between low high))
                    (j (an-integer-between i high))
                    (sum (+ (square i) (square j))))
               (require (<= sum (square high)))
               (require (integer? (sqrt sum)))
               (list i j (sqrt sum))))))

;;; The worked answer

;; Ben is right. The first method tries every i, j and k in order, which is about n^3 / 6
;; possibilities for a range of n. Ben tries only i and j, which is about n^2 / 2, and
;; computes the one k that could do. A square root costs more than a comparison, but not n
;; times as much.
;;
;; From 1 to 20, that is 1540 possibilities against 210. Both find the same triples.
(bens-triple-between 1 20) ; => (3 4 5)
