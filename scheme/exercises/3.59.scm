(version 5)

(exercise "3.59" "Integrate a power series; the series for sine and cosine"
  (about "A series is the stream of its coefficients. integrate-series leaves out the constant
          term.")
  (hints "By what is the coefficient at each place divided? Is there a stream of those numbers?"
         "The sine is the integral of the cosine, and the cosine is the integral of minus the sine.
          Each may refer to the other, since the references are delayed.")

  (allow-for-own-streams)
  (ask (integrate-series series) cosine-series sine-series)
  (frame (define cosine-series (cons-stream 1 <??>))
         (define sine-series (cons-stream 0 <??>)))
  (for-any 15 ((terms (list-of 1 5 (between -9 9))) (n (length terms)))
    (expect (first-of n (integrate-series (series-with terms))) (map / terms (iota n 1))))
  (expect (first-of 6 cosine-series) '(1 0 -1/2 0 1/24 0)
    (mistake "the derivative of the cosine is the negative of the sine" '(1 0 1/2 0 1/24 0)))
  (example (first-of 6 sine-series) '(0 1 0 -1/6 0 1/120)))

;;; The worked answer

(define (integrate-series series)
  (stream-map / series integers))

;; Each series needs only the earlier terms of the other, so the two constant terms are enough
;; to start both.
(define cosine-series (cons-stream 1 (scale-stream (integrate-series sine-series) -1)))
(define sine-series (cons-stream 0 (integrate-series cosine-series)))
