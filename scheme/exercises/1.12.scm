(version 2)

(exercise "1.12" "An element of Pascal's triangle"
  (about "The edges of the triangle are 1, and any other number is the sum of the two above it.")
  (find (pascal row column))
  (define (choose n k) (/ (factorial n) (factorial k) (factorial (- n k))))
  (either ((start 1 0) (call (pascal row column) (pascal column row) (pascal diagonal column)))
    (guess "have it take a row and then a place in that row, both counted from 1"
      (for (((row column diagonal) (3 3 0)))
        (example call 1))
      (for (((row column diagonal) (3 2 1) (4 2 2) (5 3 2)))
        (expect call (choose (- row start) (- column start)))))
    (for-any ((row (between start 11)) (column (between start row)) (diagonal (- row column)))
      (expect call (choose (- row start) (- column start))))))
