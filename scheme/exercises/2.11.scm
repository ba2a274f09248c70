(version 5)

(exercise "2.11" "Multiply intervals by cases on their signs"
  (about "Use the signs of the bounds, so that only one of nine cases needs more than two
          products.")
  (hints "An interval is all positive, all negative, or spans zero. For each two such kinds, which
          bounds give the least product, and which the greatest?"
         "Make a table of three rows and three columns before you write any code. Only where both
          span zero must you compare products.")

  (ask (mul-interval x y))
  (given "2.1.4")
  (define (bounds i) "the bounds of {i}" (list (lower-bound i) (upper-bound i)))
  (define (extremes . numbers) (list (apply min numbers) (apply max numbers)))
  (define (products a b c d)
    "the number of products of bounds in (mul-interval (make-interval {a} {b})
     (make-interval {c} {d}))"
    (define seen '())
    (define (note factors)
      (if (and (or (memv a factors) (memv b factors)) (or (memv c factors) (memv d factors)))
          (set! seen (cons (abs (apply * factors)) seen))))
    (watching '* note (lambda () (mul-interval (make-interval a b) (make-interval c d))))
    (length (delete-duplicates seen)))
  (define (at-most got wanted) "or fewer" (<= got wanted))

  (example (bounds (mul-interval (make-interval 2 3) (make-interval -5 7))) '(-15 21))
  (for (((a b) (2 3) (-2 3) (-3 2) (-3 -2) (0 2) (-2 0) (-1/2 1/3) (1/3 1/2) (-1/2 -1/3))
        ((c d) (5 7) (-5 7) (-7 5) (-7 -5) (0 5) (-5 0) (-1/5 1/7) (1/7 1/5) (-1/5 -1/7)))
    (expect (bounds (mul-interval (make-interval a b) (make-interval c d)))
            (extremes (* a c) (* a d) (* b c) (* b d))))
  (for-any ((a (between -9 9)) (b (+ a (between 1 12))) (c (between -9 9)) (d (+ c (between 1 12))))
    (expect (bounds (mul-interval (make-interval a b) (make-interval c d)))
            (extremes (* a c) (* a d) (* b c) (* b d))))
  (beyond-the-text
    (for (((a b) (2 3) (-2 3) (-3 -2)) ((c d) (5 7) (-7 -5) (1/7 1/5) (-1/5 -1/7)))
      (expect (products a b c d) 2 at-most)
      (expect (products c d a b) 2 at-most))))

;;; The worked answer

;; x runs from a to b, and y from c to d. Each is positive, or negative, or spans zero, which
;; makes nine cases. Only in the last are there two candidates for each bound.
(define (mul-interval x y)
  (let ((a (lower-bound x)) (b (upper-bound x))
        (c (lower-bound y)) (d (upper-bound y)))
    (cond ((>= a 0)
           (cond ((>= c 0) (make-interval (* a c) (* b d)))
                 ((<= d 0) (make-interval (* b c) (* a d)))
                 (else (make-interval (* b c) (* b d)))))
          ((<= b 0)
           (cond ((>= c 0) (make-interval (* a d) (* b c)))
                 ((<= d 0) (make-interval (* b d) (* a c)))
                 (else (make-interval (* a d) (* a c)))))
          ((>= c 0) (make-interval (* a d) (* b d)))
          ((<= d 0) (make-interval (* b c) (* a c)))
          (else (make-interval (min (* a d) (* b c))
                               (max (* a c) (* b d)))))))
