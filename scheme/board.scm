;;; A board is a list of positions, one for each queen, the newest first.
;;; Rows and columns count from 1.

(define (make-position row column) (cons row column))
(define (position-row position) (car position))
(define (position-column position) (cdr position))

(define empty-board '())

;; The board with one more queen. The old board is shared, not copied.
(define (adjoin-position row column board)
  (cons (make-position row column) board))

(define (newest-queen board) (car board))
(define (earlier-queens board) (cdr board))

;; Prints a full board, with row 1 at the top.
(define (print-board board)
  (define lines (enumerate-interval 1 (length board)))
  (define (print-square row column)
    (display (if (member (make-position row column) board) " Q" " .")))
  (for-each (lambda (row)
              (for-each (lambda (column) (print-square row column)) lines)
              (newline))
            lines))
