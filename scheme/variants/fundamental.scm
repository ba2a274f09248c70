;;; Solutions that differ by more than turning the board round or over:
;;; 12 of the 92 at size 8.

(load "rows-only.scm")

;; Reflection in the diagonal: for each row, the column that has its queen.
(define (transpose board)
  (let ((size (length board)))
    (map (lambda (row) (- (+ size 1) (length (memv row board))))
         (enumerate-interval 1 size))))

;; Two reflections make a quarter turn, so taking them in turn gives all eight.
(define (symmetries board)
  (let turn ((board board) (turns 0))
    (if (= turns 4)
        '()
        (let ((mirrored (reverse board)))
          (cons board (cons mirrored (turn (transpose mirrored) (+ turns 1))))))))

(define (fundamental-queens board-size)
  (let sift ((boards (queens board-size)))
    (if (null? boards)
        '()
        (let ((same (symmetries (car boards))))
          (cons (car boards)
                (sift (filter (lambda (board) (not (member board same)))
                              boards)))))))
