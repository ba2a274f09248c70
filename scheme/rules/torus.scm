;;; Queens on a torus: a diagonal that leaves the board at one edge comes back
;;; at the opposite edge. There are solutions only if neither 2 nor 3 divides the size.
;;; Load this after queens.scm, and try (length (queens 7)).

;; safe? is not told the size of the board, so this makes a safe? for one size.
(define (on-a-torus size)
  (define (same-on-the-torus? a b)
    (= (remainder (- a b) size) 0))
  (lambda (k positions)
    (define queen (newest-queen positions))
    (define (threatens? other)
      (let ((rise (- (position-row queen) (position-row other)))
            (run (- k (position-column other))))
        (or (= rise 0)
            (same-on-the-torus? rise run)
            (same-on-the-torus? rise (- run)))))
    (null? (filter threatens? (earlier-queens positions)))))

;; For another size, change this number too.
(define safe? (on-a-torus 7))
