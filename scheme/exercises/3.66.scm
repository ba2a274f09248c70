(version 5)

(exercise "3.66" "The order of the pairs of integers"
  (about "(pairs-before i j) is to say how many pairs come before (i j) in
          (pairs integers integers). Work it out from a formula, so that it can answer for (99 100)
          and (100 100) too.")
  (hints "Print the first twenty pairs. How far apart are those of the first row? And those of the
          second?"
         "The first row gets every second place, the next row every fourth, and so on. Find the
          places of (i i) first, and then the gap to (i i+1), which is half the usual one.")

  (open-design)
  (try (stream-head (pairs integers integers) 16))
  (given "3.5.3")
  (ask (pairs-before i j))
  (define (place-of i j)
    (list-index (lambda (pair) (equal? pair (list i j))) (first-of 400 (pairs integers integers))))
  (example (pairs-before 2 2) 2)
  (for-any ((i (between 1 5)) (j (+ i (between 0 6))))
    (expect (pairs-before i j) (place-of i j)))
  ;; No search of the stream would get this far.
  (expect (pairs-before 30 30) (- (expt 2 30) 2)))

;;; The worked answer

;; interleave gives every second place to the first row, and the others to the pairs of the
;; later rows. So row i gets one place in every 2^i, and starts after 2^i - 2 pairs. Its
;; second pair follows after only half of the usual gap.
(define (pairs-before i j)
  (if (= i j)
      (- (expt 2 i) 2)
      (+ (pairs-before i i)
         (expt 2 (- i 1))
         (* (expt 2 i) (- j i 1)))))

(pairs-before 1 100) ; => 197
(= (pairs-before 99 100) (- (* 3 (expt 2 98)) 2)) ; => #t
(= (pairs-before 100 100) (- (expt 2 100) 2)) ; => #t
