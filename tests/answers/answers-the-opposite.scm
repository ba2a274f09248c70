; verdict: wrong
; says: likely cause: safe? gives the opposite
(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (clear? k board)
  (let next ((rest (cdr board)) (d 1))
    (or (null? rest)
        (and (not (memv (- (car board) (car rest)) (list 0 d (- d))))
             (next (cdr rest) (+ d 1))))))
(define (safe? k board) (not (clear? k board)))
