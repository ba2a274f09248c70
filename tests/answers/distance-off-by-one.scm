; verdict: wrong
; The distance starts at 0, but the nearest queen is one column away.
(define empty-board '())
(define (adjoin-position row k rest) (cons row rest))
(define (safe? k positions)
  (let clear? ((others (cdr positions)) (gap 0))
    (or (null? others)
        (and (not (memv (abs (- (car positions) (car others))) (list 0 gap)))
             (clear? (cdr others) (+ gap 1))))))
