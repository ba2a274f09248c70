; verdict: wrong
; says: at the other end
(define empty-board '())
(define (adjoin-position row k board) (append board (list row)))
(define (safe? k board)
  (let next ((rest (cdr board)) (d 1))
    (or (null? rest)
        (and (not (memv (- (car board) (car rest)) (list 0 d (- d))))
             (next (cdr rest) (+ d 1))))))
