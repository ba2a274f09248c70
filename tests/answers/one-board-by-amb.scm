; verdict: incomplete
; says: amb
(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (let next ((rest (cdr board)) (d 1))
    (or (null? rest)
        (and (not (memv (- (car board) (car rest)) (list 0 d (- d))))
             (next (cdr rest) (+ d 1))))))
(define (pick a b) (if (> a b) (amb) (amb a (pick (+ a 1) b))))
(define (queens n)
  (let place ((k 1) (board empty-board))
    (if (> k n)
        board
        (let ((board (cons (pick 1 n) board)))
          (if (safe? k board) (place (+ k 1) board) (amb))))))
