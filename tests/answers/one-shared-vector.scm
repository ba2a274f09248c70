; verdict: wrong
; says: changes one board in place
(define empty-board (make-vector 9 0))
(define (adjoin-position row k board) (vector-set! board k row) board)
(define (safe? k board)
  (let next ((i 1))
    (or (= i k)
        (and (not (memv (- (vector-ref board k) (vector-ref board i)) (list 0 (- k i) (- i k))))
             (next (+ i 1))))))
