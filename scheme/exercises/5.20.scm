(version 5)

(exercise "5.20" "Pairs in two vectors"
  (about "Draw the boxes, and then the-cars and the-cdrs. Say what free, x and y are at the end.")
  (hints "How many pairs are made in all? Of the two that list makes, which must exist before the
          other can?")

  (try ",pairs (let ((x (cons 1 2))) (list x x))"))

;;; The worked answer

;;   y -> [ * | *-]-> [ * | / ]
;;          |           |
;;          +-----------+
;;          v
;;   x -> [ 1 | 2 ]
;;
;;   index      1    2    3
;;   the-cars   n1   p1   p1
;;   the-cdrs   n2   e0   p2
;;
;; A pair can be made only when its cdr is known, so the second pair of the list comes first.
;; This makes the pairs as the machine does.
(define free 1)
(define memory '())

(define (allocate first second)
  (set! memory (append memory (list (list first second))))
  (set! free (+ free 1))
  (symbol-append 'p (string->symbol (number->string (- free 1)))))

(define x (allocate 'n1 'n2))
(define y (allocate x (allocate x 'e0)))

(list x y free) ; => (p1 p3 4)
memory ; => ((n1 n2) (p1 e0) (p1 p2))
