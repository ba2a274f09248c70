; verdict: error
; says: `if`
(define empty-board '())
(define (adjoin-position row k board) (cons (cons row k) board))
(define (safe? k board)
  (let ((row (caar board)))
    (not (any (lambda (other)
                (memv (- row (car other)) (list 0 (- k (cdr other)) (- (cdr other) k))))
              (cdr board)))))
(begin (define (safe? k board) (if)))
