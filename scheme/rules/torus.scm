;;; Queens on a torus: a diagonal that leaves the board at one edge comes back
;;; at the opposite edge. There are solutions only if neither 2 nor 3 divides the size.
;;; Load this after queens.scm, and try (length (queens 5)).

;; Where a diagonal comes back depends on the size, so this makes a safe? for one size.
(define (on-a-torus size)
  (define (same-on-the-torus? a b)
    (= (remainder (- a b) size) 0))
  (define (safe? k positions)
    (define queen (newest-queen positions))
    (define (threatens? other)
      (let ((rise (- (position-row queen) (position-row other)))
            (run (- k (position-column other))))
        (or (= rise 0)
            (same-on-the-torus? rise run)
            (same-on-the-torus? rise (- run)))))
    (null? (filter threatens? (earlier-queens positions))))
  safe?)

;; This stands for the rule at whatever size queens is given.
(define (on-any-torus k positions)
  (error "on a torus, safe? needs the size: call ((on-a-torus size) k positions)"))

(define safe? on-any-torus)

;; The book's queens, but that it tells the torus its size. Any other safe? works as before.
(define (queens board-size)
  (define rule (if (eqv? safe? on-any-torus) (on-a-torus board-size) safe?))
  (define (queen-cols k)
    (if (= k 0)
        (list empty-board)
        (filter (lambda (positions) (rule k positions))
                (flatmap (lambda (board)
                           (map (lambda (row) (adjoin-position row k board))
                                (enumerate-interval 1 board-size)))
                         (queen-cols (- k 1))))))
  (queen-cols board-size))
