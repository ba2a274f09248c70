; verdict: incomplete
; says: `is-safe?`: is that meant to be `safe?`
(define empty-board '())
(define (adjoin-position row k board) (cons (cons row k) board))
(define (is-safe? k board)
  (let ((row (caar board)))
    (not (any (lambda (other)
                (memv (- row (car other)) (list 0 (- k (cdr other)) (- (cdr other) k))))
              (cdr board)))))
