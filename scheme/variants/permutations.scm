;;; Each row is used once, so a solution is a permutation of the rows, and only
;;; diagonals need testing. It tries all 40,320 at size 8, where the book's
;;; queens tries 15,720 boards.

(load "../sequences.scm")

(define (diagonals-clear? rows)
  (define (first-clear-of? others distance)
    (or (null? others)
        (and (not (= (abs (- (car rows) (car others))) distance))
             (first-clear-of? (cdr others) (+ distance 1)))))
  (or (null? rows)
      (and (first-clear-of? (cdr rows) 1)
           (diagonals-clear? (cdr rows)))))

(define (queens board-size)
  (filter diagonals-clear? (permutations (enumerate-interval 1 board-size))))
