; verdict: wrong
(define (queens n) 'todo)
