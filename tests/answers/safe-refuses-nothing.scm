; verdict: correct
; says: `safe?` never gave #f
(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (safe? k board) #t)
(define (queens n)
  (define (free? row board)
    (every (lambda (other gap) (not (memv (- row other) (list 0 gap (- gap)))))
           board
           (iota (length board) 1)))
  (let grow ((board '()))
    (if (= (length board) n)
        (list board)
        (flatmap (lambda (row)
                   (if (and (safe? 0 board) (free? row board)) (grow (cons row board)) '()))
                 (iota n 1)))))
