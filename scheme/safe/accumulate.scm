;;; safe? as one accumulation. It looks at every queen, even after an attack.

(define (safe? k positions)
  (define queen (newest-queen positions))
  (define (clear-of? other)
    (let ((rise (- (position-row queen) (position-row other))))
      (not (or (= rise 0)
               (= (abs rise) (- k (position-column other)))))))
  (accumulate (lambda (other safe-so-far) (and (clear-of? other) safe-so-far))
              #t
              (earlier-queens positions)))
