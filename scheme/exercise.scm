;;; Exercise 2.42. Replace each <??> with your own code, then ask:
;;;
;;;     sicp-run check exercise.scm
;;;
;;; The check supplies the book's queens, which you can read in queens.scm.
;;; How a board is represented is up to you.

;; A board with no queens on it.
(define empty-board <??>)

;; The board rest-of-queens, with one more queen in row new-row of column k.
(define (adjoin-position new-row k rest-of-queens)
  <??>)

;; Is the queen in column k safe from the others? They are already known to
;; be safe from each other.
(define (safe? k positions)
  <??>)
