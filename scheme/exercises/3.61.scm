(version 5)

(exercise "3.61" "The reciprocal of a power series that starts with 1"
  (about "If the series is 1 + R, its reciprocal X is 1 - R X. Your mul-series from exercise 3.60 is
          loaded.")
  (hints "The equation has X on both sides. Why is that no trouble for a stream?")

  (allow-for-own-streams)
  (find (invert-unit-series series))
  (continues "3.60")
  (define (reciprocal terms n)
    (if (= n 1)
        '(1)
        (let ((known (reciprocal terms (- n 1))))
          (append known (list (- (last (product-terms n terms known))))))))
  (expect (first-of 1 (invert-unit-series (counting-from 1))) '(1))
  (example (first-of 4 (invert-unit-series (counting-from 1))) '(1 -2 1 0))
  (for-any 15 ((terms (cons 1 (list-of 1 3 (between -5 5)))))
    (expect (first-of 5 (invert-unit-series (series-with terms))) (reciprocal terms 5))))

;;; The worked answer

;; R has no constant term, so each term of R X needs only earlier terms of X.
(define (invert-unit-series series)
  (define x
    (cons-stream 1 (scale-stream (mul-series (stream-cdr series) x) -1)))
  x)
