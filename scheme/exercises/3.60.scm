(version 5)

(exercise "3.60" "Multiply power series"
  (about "A series is the stream of its coefficients, starting with the constant term.")
  (hints "Write a as its constant term, plus x times the rest. What is that times b?"
         "The constant term times b gives the first coefficient and one stream. The rest of a times
          the whole of b gives the other.")

  (allow-for-own-streams)
  (continues "3.59")
  (ask (mul-series a b))
  (frame (define (mul-series a b)
           (cons-stream <??> (add-streams <??> <??>))))
  (for-any 20 ((a (list-of 1 4 (between 1 9))) (b (list-of 1 4 (between -5 5))))
    (expect (first-of 6 (mul-series (series-with a) (series-with b))) (product-terms 6 a b)))
  (example (first-of 3 (mul-series (counting-from 1) (counting-from 1))) '(1 4 10)))

;;; The worked answer

;; If a is a0 + x A, and b is b0 + x B, their product is a0 b0 + x (a0 B + A b). Standing in
;; the rest of a stream is what multiplying by x means here.
(define (mul-series a b)
  (cons-stream (* (stream-car a) (stream-car b))
               (add-streams (scale-stream (stream-cdr b) (stream-car a))
                            (mul-series (stream-cdr a) b))))

(define one
  (add-streams (mul-series sine-series sine-series)
               (mul-series cosine-series cosine-series)))

(stream->list one 5) ; => (1 0 0 0 0)
