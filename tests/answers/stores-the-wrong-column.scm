; verdict: wrong
; says: share a column
(define empty-board '())
(define (adjoin-position row k board) (cons (list row 1) board))
(define (safe? k board)
  (not (any (lambda (other d) (memv (- (caar board) (car other)) (list 0 d (- d))))
            (cdr board)
            (iota k 1))))
