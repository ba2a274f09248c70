(version 5)

(exercise "3.67" "All pairs from two streams"
  (about "Every element of s comes with every element of t, once, and sooner or later.")
  (hints "The text splits the table into its corner, the rest of its first row, and a smaller table.
          What is left out, if the whole table is wanted?")

  (allow-for-own-streams)
  (find (all-pairs s t))
  (given "3.5.3")
  (define (early pairs m n)
    "the pairs of numbers below {m}, among the first 300 of {pairs},"
    (filter (lambda (pair) (and (< (car pair) m) (< (cadr pair) n)))
            (map flatten (first-of 300 pairs))))
  (expect (flatten (stream-car (all-pairs (counting-from 1) (counting-from 1)))) '(1 1))
  (beyond-the-text
    (example (early (all-pairs (counting-from 1) (counting-from 1)) 3 3)
             '((1 1) (1 2) (2 1) (2 2))
             in-any-order))
  (for-any 3 ((i (between 1 9)) (n (+ i 3)))
    (expect (early (all-pairs (counting-from i) (counting-from i)) n n)
            (for*/list ((x (range i n)) (y (range i n))) (list x y))
            in-any-order)))

;;; The worked answer

;; The table is its corner, the rest of its first row, the rest of its first column, and the
;; smaller table. No two of those overlap.
(define (all-pairs s t)
  (let ((x (stream-car s)) (y (stream-car t)))
    (cons-stream (list x y)
                 (interleave (interleave (stream-map (lambda (y) (list x y)) (stream-cdr t))
                                         (stream-map (lambda (x) (list x y)) (stream-cdr s)))
                             (all-pairs (stream-cdr s) (stream-cdr t))))))
