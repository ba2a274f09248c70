;;; Is the queen in column k safe from the others?
;;; They are known to be safe from each other, and she is the newest.

;; Two queens share a diagonal when they are as many rows apart as columns.
(define (attacks? a b)
  (or (= (position-row a) (position-row b))
      (= (abs (- (position-row a) (position-row b)))
         (abs (- (position-column a) (position-column b))))))

(define (safe? k positions)
  (define queen (newest-queen positions))
  (define (safe-from? others)
    (cond ((null? others) #t)
          ((attacks? queen (car others)) #f)
          (else (safe-from? (cdr others)))))
  (safe-from? (earlier-queens positions)))
