; verdict: wrong
; Right, except that it will not have a queen in row 1 of column 3.
(load "../../scheme/board.scm")
(load "../../scheme/safe.scm")
(define right? safe?)
(define (safe? k positions)
  (and (right? k positions) (not (equal? (car positions) '(1 . 3)))))
