;;; safe? that finds the queen in column k wherever she is in the list,
;;; so it does not care in which order adjoin-position keeps them.

(define (safe? k positions)
  (define (in-column-k? queen) (= (position-column queen) k))
  (define row (position-row (car (filter in-column-k? positions))))
  (define (attacker? other)
    (and (not (in-column-k? other))
         (or (= (position-row other) row)
             (= (abs (- (position-row other) row))
                (abs (- (position-column other) k))))))
  (null? (filter attacker? positions)))
