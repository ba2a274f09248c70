(version 2)

(exercise "3.59" "Integrate a power series; the series for sine and cosine"
  (about "A series is the stream of its coefficients. integrate-series leaves out the constant term.")
  (ask (integrate-series series) cosine-series sine-series)
  (frame (define cosine-series (cons-stream 1 <??>))
         (define sine-series (cons-stream 0 <??>)))
  (for-any 15 ((terms (list-of 1 5 (between -9 9))) (n (length terms)))
    (expect (first-of n (integrate-series (series-with terms))) (map / terms (iota n 1))))
  (expect (first-of 6 cosine-series) '(1 0 -1/2 0 1/24 0)
    (mistake "the derivative of the cosine is the negative of the sine" '(1 0 1/2 0 1/24 0)))
  (example (first-of 6 sine-series) '(0 1 0 -1/6 0 1/120)))
