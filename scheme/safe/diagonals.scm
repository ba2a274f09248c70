;;; safe? by walking outward from the new queen. With each column to the left,
;;; one diagonal climbs a row and the other drops one.

(define (safe? k positions)
  (define row (position-row (newest-queen positions)))
  (define (walk others above below)
    (or (null? others)
        (let ((here (position-row (car others))))
          (and (not (= here row))
               (not (= here above))
               (not (= here below))
               (walk (cdr others) (- above 1) (+ below 1))))))
  (walk (earlier-queens positions) (- row 1) (+ row 1)))
