(version 5)

(exercise "1.12" "An element of Pascal's triangle"
  (about "The edges of the triangle are 1, and any other number is the sum of the two above it.
          Count the rows, and the places in a row, from 1.")
  (hints "If you are at some row and column, what are the row and the column of each of the two
          numbers above you?"
         "A number is at an edge if its column is the first, or is the same as its row. Those are
          the cases that end the recursion.")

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

;;; The worked answer

;; Every call moves up one row, so it comes to an edge in the end.
(define (pascal row column)
  (if (or (= column 1) (= column row))
      1
      (+ (pascal (- row 1) (- column 1))
         (pascal (- row 1) column))))

(pascal 5 3) ; => 6
