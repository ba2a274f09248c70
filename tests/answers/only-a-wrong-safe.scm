; verdict: incomplete
; says: `safe?` is not right on the boards of board.scm
(define (safe? k positions) (not (assv (caar positions) (cdr positions))))
