;;; Rooks in the place of queens. A rook attacks only along her row and column,
;;; so every ordering of the rows is a solution: there are n! at size n.
;;; Load this after queens.scm, and try (length (queens 5)).

(define (safe? k positions)
  (not (memv (position-row (newest-queen positions))
             (map position-row (earlier-queens positions)))))
