(version 5)

(exercise "3.70" "Pairs in the order of their weight"
  (about "As pairs, but the lightest pair comes first. weight takes a list of two elements. Then
          make the book's two streams with it.")
  (hints "merge drops one of two equal elements. Should two different pairs of the same weight be
          treated in that way?"
         "Keep both. Then write pairs again, with your merge in the place of interleave.")

  (allow-for-own-streams)
  (ask (weighted-pairs s t weight))
  (given "3.5.3")
  ;; It may be given a pair, or the two numbers.
  (define (weigh-by k)
    "(lambda (pair) (+ (* {k} (car pair)) (cadr pair)))"
    (lambda (x . more)
      (let ((pair (if (null? more) x (cons x more))))
        (+ (* k (car pair)) (car (flatten (cdr pair)))))))
  (define (weights k pairs) "the weights of the pairs in {pairs}" (map (weigh-by k) pairs))
  (define (model k start n)
    (take (sort (for*/list ((i (range 1 13)) (j (range i 13))) (+ (* k i) j start -1)) <) n))
  (either ((call (weighted-pairs (counting-from 1) (counting-from start) (weigh-by k))
                 (weighted-pairs (weigh-by k) (counting-from 1) (counting-from start))))
    (for ((k 1) (start 1))
      (guess "take the two streams and then the weight"
        (expect (flatten (stream-car call)) '(1 1)))
      (expect (weights k (first-of 9 call)) '(2 3 4 4 5 5 6 6 6)
        (mistake "of two pairs with the same weight, one is dropped" '(2 3 4 5 6 7 8 9 10)))
      (expect (map flatten (first-of 6 call)) '((1 1) (1 2) (1 3) (2 2) (1 4) (2 3)) in-any-order))
    (for-any 8 ((k (between 1 4)) (start (between 1 9)))
      (expect (weights k (first-of 12 call)) (model k start 12)))))

;;; The worked answer

;; Two pairs with the same weight are still two pairs, so neither is dropped.
(define (merge-weighted a b weight)
  (cond ((stream-null? a) b)
        ((stream-null? b) a)
        ((<= (weight (stream-car a)) (weight (stream-car b)))
         (cons-stream (stream-car a) (merge-weighted (stream-cdr a) b weight)))
        (else (cons-stream (stream-car b) (merge-weighted a (stream-cdr b) weight)))))

;; The weight grows along every row and column, so the corner is the lightest pair.
(define (weighted-pairs s t weight)
  (cons-stream (list (stream-car s) (stream-car t))
               (merge-weighted (stream-map (lambda (y) (list (stream-car s) y)) (stream-cdr t))
                               (weighted-pairs (stream-cdr s) (stream-cdr t) weight)
                               weight)))

(define pairs-by-sum
  (weighted-pairs integers integers (lambda (pair) (+ (car pair) (cadr pair)))))

(define pairs-without-small-factors
  (let ((numbers (stream-filter (lambda (n) (= (gcd n 30) 1)) integers)))
    (weighted-pairs numbers
                    numbers
                    (lambda (pair)
                      (let ((i (car pair)) (j (cadr pair)))
                        (+ (* 2 i) (* 3 j) (* 5 i j)))))))

(stream->list pairs-by-sum 4) ; => ((1 1) (1 2) (1 3) (2 2))
(stream->list pairs-without-small-factors 3) ; => ((1 1) (1 7) (1 11))
