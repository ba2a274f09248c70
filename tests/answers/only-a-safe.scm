; verdict: incomplete
; says: `safe?` is right on the boards of board.scm
(define (safe? k positions)
  (every (lambda (other)
           (let ((rise (abs (- (position-row other) (position-row (car positions))))))
             (not (memv rise (list 0 (- k (position-column other)))))))
         (cdr positions)))
