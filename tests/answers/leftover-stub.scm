; verdict: wrong
; The first draft is still there, below the real one.
(load "../../scheme/board.scm")
(load "../../scheme/safe.scm")
(define (safe? k positions) #t)
