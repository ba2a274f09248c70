(version 5)

(exercise "3.65" "A stream that converges to the logarithm of 2"
  (about "Sum the series 1 - 1/2 + 1/3 - 1/4 + ... Then speed it up in the text's two ways, and say
          in a comment how fast each converges.")
  (hints "How did the text make the signs alternate, in the series for pi?")

  (allow-for-own-streams)
  (find ln2-stream)
  (given "3.5.3")
  (define (element n stream) "(stream-ref {stream} {n})" (last (first-of (+ n 1) stream)))
  ;; The plain series, with or without a first 0, or an accelerated one.
  (either ((wanted .6345 .7595 .693))
    (guess "define ln2-stream as the stream of partial sums"
      (expect (number? (element 0 (value-of ln2-stream))) #t))
    (example (element 7 (value-of ln2-stream)) wanted (within .002))))

;;; The worked answer

(define (ln2-summands n)
  (cons-stream (/ 1. n) (stream-map - (ln2-summands (+ n 1)))))

(define ln2-stream (partial-sums (ln2-summands 1)))

(define (right-places stream n)
  (floor (- (/ (log (abs (- (stream-ref stream n) (log 2)))) (log 10)))))

;; At the eighth element, the plain sums are right to 1 decimal place, and Euler's transform
;; to 3. The tableau is right to a dozen or more, which is near the limit of floats.
(right-places ln2-stream 7) ; => 1.
(right-places (euler-transform ln2-stream) 7) ; => 3.
(>= (right-places (accelerated-sequence euler-transform ln2-stream) 7) 12) ; => #t
