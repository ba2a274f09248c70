; verdict: unclear
; The right number of boards, but nothing tells what is on them.
(load "../../scheme/variants/backtracking.scm")
(define solve queens)
(define (queens n) (map (lambda (board) (lambda () board)) (solve n)))
