(version 5)

(exercise "3.69" "The ordered triples from three streams"
  (about "Give each triple of element i of s, element j of t and element k of u, where i <= j <= k.
          Then use that for the stream of Pythagorean triples.")
  (hints "Which triples start with the first element of s? You already have a procedure for their
          other two elements."
         "Put that element in front of each of (pairs t u). Interleave those, but for the first,
          with the triples of the rest of all three streams.")

  (allow-for-own-streams)
  (ask (triples s t u))
  (given "3.5.3")
  (define (early triples most)
    "the triples that end with at most {most}, among the first 300 of {triples},"
    (filter (lambda (triple) (<= (last triple) most)) (map flatten (first-of 300 triples))))
  (define (model a b c)
    (for*/list ((i (range 3)) (j (range i 3)) (k (range j 3))) (list (+ a i) (+ b j) (+ c k))))
  (expect (early (triples (counting-from 1) (counting-from 1) (counting-from 1)) 2)
          '((1 1 1) (1 1 2) (1 2 2) (2 2 2))
          in-any-order)
  (for-any 3 ((a (between 1 5)) (b (between 11 15)) (c (between 21 25)) (most (+ c 2)))
    (expect (early (triples (counting-from a) (counting-from b) (counting-from c)) most)
            (model a b c)
            in-any-order))
  (extra pythagorean-triples)
  (expect (first-of 1 pythagorean-triples) '((3 4 5))))

;;; The worked answer

;; This has the shape of pairs. The first row is now a whole table: the first element of s,
;; with each pair from t and u.
(define (triples s t u)
  (let ((row (stream-map (lambda (pair) (cons (stream-car s) pair)) (pairs t u))))
    (cons-stream (stream-car row)
                 (interleave (stream-cdr row)
                             (triples (stream-cdr s) (stream-cdr t) (stream-cdr u))))))

(define pythagorean-triples
  (stream-filter (lambda (triple)
                   (= (+ (square (car triple)) (square (cadr triple))) (square (caddr triple))))
                 (triples integers integers integers)))
