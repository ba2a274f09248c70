;;; Streams of numbers that are sums of two powers in several ways.

;; An element may be the number, may have its pairs beside it, or may have only the pairs.
(define (sum-in power element)
  (let ((parts (filter number? (flatten element))))
    (if (or (null? (cdr parts)) (> (apply max parts) 100))
        (apply max parts)
        (+ (power (first parts)) (power (second parts))))))

(define (first-sums power n stream)
  "the first numbers in {stream}"
  (map (lambda (element) (sum-in power element)) (first-of n (value-of stream))))

(define (is-a-stream-of-sums? stream)
  "whether {stream} is a stream of numbers"
  (pair? (first-sums identity 1 stream)))
