; verdict: wrong
; says: there is no row test
; never: supplied: `queens`
(define start '())
(define (place row k board) (cons (cons row k) board))
(define (ok? k board)
  (let ((row (caar board)))
    (not (any (lambda (other) (memv (- row (car other)) (list (- k (cdr other)) (- (cdr other) k))))
              (cdr board)))))
(define (queens n)
  (do ((k 1 (+ k 1))
       (boards (list start)
               (filter (lambda (board) (ok? k board))
                       (flatmap (lambda (board) (map (lambda (row) (place row k board)) (iota n 1)))
                                boards))))
      ((> k n) boards)))
