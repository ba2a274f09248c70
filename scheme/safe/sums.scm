;;; safe? by naming lines. Along one diagonal row + column is constant, and
;;; along the other row - column is. The new queen must be alone on all her lines.

(define (safe? k positions)
  (define (sum queen) (+ (position-row queen) (position-column queen)))
  (define (difference queen) (- (position-row queen) (position-column queen)))
  (define (alone-on? line)
    (not (memv (line (newest-queen positions))
               (map line (earlier-queens positions)))))
  (and (alone-on? position-row)
       (alone-on? sum)
       (alone-on? difference)))
