(version 2)

(exercise "3.65" "A stream that converges to the logarithm of 2"
  (about "Sum the series 1 - 1/2 + 1/3 - 1/4 + ..., and then try to speed it up.")
  (find ln2-stream)
  (given "3.5.3")
  (define (element n stream) "(stream-ref {stream} {n})" (last (first-of (+ n 1) stream)))
  ;; The plain series, with or without a first 0, or an accelerated one.
  (either ((wanted .6345 .7595 .693))
    (guess "define ln2-stream as the stream of partial sums"
      (expect (number? (element 0 (value-of ln2-stream))) #t))
    (example (element 7 (value-of ln2-stream)) wanted (within .002))))
