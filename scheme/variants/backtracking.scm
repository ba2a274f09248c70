;;; Depth first, over one vector that holds each column's row. It needs almost
;;; no memory, and can stop at the first solution.

;; Calls found with each solution, as a list of rows, until it returns true.
;; Gives that value, or #f.
(define (search board-size found)
  (define rows (make-vector board-size 0))
  (define (free? row column)
    (let check ((other 0))
      (or (= other column)
          (let ((rise (abs (- row (vector-ref rows other)))))
            (and (not (= rise 0))
                 (not (= rise (- column other)))
                 (check (+ other 1)))))))
  (define (place column)
    (if (= column board-size)
        (found (vector->list rows))
        (let try ((row 1))
          (and (<= row board-size)
               (or (and (free? row column)
                        (begin (vector-set! rows column row)
                               (place (+ column 1))))
                   (try (+ row 1)))))))
  (place 0))

(define (first-solution board-size)
  (search board-size (lambda (solution) solution)))

(define (queens board-size)
  (let ((solutions '()))
    (search board-size
            (lambda (solution)
              (set! solutions (cons solution solutions))
              #f))
    (reverse solutions)))
