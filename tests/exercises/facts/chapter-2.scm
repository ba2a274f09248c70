;;; What the worked answers of chapter 2 state, beyond what they show themselves.

;;; 2.29
(fluid-let ((right-branch cdr) (branch-structure cdr))
  (balanced? (cons (cons 2 3) (cons 3 2)))) ; => #t

;;; 2.43
(define (tests-by-column)
  (define counts (make-vector 9 0))
  (define plain safe?)
  (fluid-let ((safe? (lambda (k board)
                       (vector-set! counts k (+ 1 (vector-ref counts k)))
                       (plain k board))))
    (queens 8))
  (cdr (vector->list counts)))
(apply + (tests-by-column)) ; => 15720
(apply + (map (lambda (tests k) (* tests (expt 8 (- 8 k)))) (tests-by-column) (iota 8 1)))
; => 50889536

;;; 2.47
(let ((frame (cons 'o (cons 'a 'b)))) (list (origin-frame frame) (edge1-frame frame) (cddr frame)))
; => (o a b)

;;; 2.60
(define (pairs-made make n) (length (make (iota n) (iota n n))))
(degree (lambda (n) (calls-of cons (adjoin-set 0 (iota n)))) 100) ; => 0
(degree (lambda (n) (pairs-made union-set n)) 100) ; => 1

;;; 2.63
(map tree->list-1
     '((3 (1 () ()) (7 (5 () ()) (9 () (11 () ())))) (5 (3 (1 () ()) ()) (9 (7 () ()) (11 () ())))))
; => ((1 3 5 7 9 11) (1 3 5 7 9 11))
(define (tree-of levels) (list->tree (iota (- (expt 2 levels) 1))))
(define (copied levels)
  (let ((count 0) (plain append) (tree (tree-of levels)))
    (fluid-let ((append (lambda (a b) (set! count (+ count (length a))) (plain a b))))
      (tree->list-1 tree))
    count))
;; For each element, two more levels make one more copy.
(map (lambda (k) (round (/ (copied k) (expt 2 k)))) '(8 10 12)) ; => (3 4 5)
(let ((tree (tree-of 10))) (calls-of cons (tree->list-2 tree))) ; => 1023

;;; 2.64
(degree (lambda (n) (calls-of partial-tree (list->tree (iota n)))) 200) ; => 1

;;; 2.72
(define (comparisons which arrange n)
  (let ((tree (generate-huffman-tree (map (lambda (k) (list k (expt 2 k))) (iota n)))) (count 0))
    (fluid-let ((memq (lambda (x items)
                        (find (lambda (item) (set! count (+ count 1)) (eqv? item x))
                              (arrange items)))))
      (encode-symbol (which (iota n)) tree))
    count))
(degree (lambda (n) (comparisons last values n)) 40) ; => 1
(degree (lambda (n) (comparisons first values n)) 40) ; => 1
(degree (lambda (n) (comparisons first reverse n)) 40) ; => 2

;;; 2.94
(mul-terms '((2 1) (1 -1)) '((2 1) (0 -2))) ; => ((4 1) (3 -1) (2 -2) (1 2))
