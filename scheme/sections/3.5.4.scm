;;; Section 3.5.4: streams and delayed evaluation.

(define (integral delayed-integrand initial dt)
  (letrec ((totals (cons-stream initial
                                (stream-map (lambda (total x) (+ total (* x dt)))
                                            totals
                                            (force delayed-integrand)))))
    totals))

(define (solve f y0 dt)
  (letrec ((y (integral (delay (stream-map f y)) y0 dt))) y))
