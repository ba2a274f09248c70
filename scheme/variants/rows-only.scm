;;; A board is just a list of rows, the newest first. A queen's place in the
;;; list says how far away her column is, so nothing needs k.

(load "../sequences.scm")

(define empty-board '())
(define (adjoin-position row board) (cons row board))

(define (safe? board)
  (define (safe-from? others distance)
    (or (null? others)
        (let ((rise (abs (- (car board) (car others)))))
          (and (not (= rise 0))
               (not (= rise distance))
               (safe-from? (cdr others) (+ distance 1))))))
  (safe-from? (cdr board) 1))

(define (queens board-size)
  (define rows (enumerate-interval 1 board-size))
  (define (extensions board)
    (filter safe? (map (lambda (row) (adjoin-position row board)) rows)))
  (let fill ((columns 0) (boards (list empty-board)))
    (if (= columns board-size)
        boards
        (fill (+ columns 1) (flatmap extensions boards)))))
