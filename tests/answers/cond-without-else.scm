; verdict: wrong
; says: does a cond lack its else
(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (let next ((rest (cdr board)) (d 1))
    (cond ((null? rest) #t)
          ((not (memv (- (car board) (car rest)) (list 0 d (- d))))
           (next (cdr rest) (+ d 1))))))
