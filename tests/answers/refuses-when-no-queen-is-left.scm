; verdict: wrong
; says: refuses even a lone queen
; never: with itself
(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (let try ((others (cdr board)) (gap 1))
    (and (pair? others)
         (not (memv (- (car others) (car board)) (list 0 gap (- gap))))
         (try (cdr others) (+ gap 1)))))
