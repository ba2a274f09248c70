;;; Queens that also move as knights do. From size 2 to size 9 there is no solution.
;;; Load this after queens.scm, and try (length (queens 10)).

(define (safe? k positions)
  (define queen (newest-queen positions))
  (define (threatens? other)
    (let ((rise (abs (- (position-row queen) (position-row other))))
          (run (- k (position-column other))))
      (or (= rise 0)
          (= rise run)
          ;; A knight goes one square one way, and two squares the other way.
          (= (* rise run) 2))))
  (null? (filter threatens? (earlier-queens positions))))
