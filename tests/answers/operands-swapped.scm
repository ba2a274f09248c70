; verdict: wrong
; says: row and column are swapped
(define empty-board '())
(define (adjoin-position k row board) (cons (cons row k) board))
(define (safe? k board)
  (let ((row (caar board)))
    (not (any (lambda (other)
                (memv (- row (car other)) (list 0 (- k (cdr other)) (- (cdr other) k))))
              (cdr board)))))
