(version 2)

(exercise "1.37" "A continued fraction of k terms, as a recursive process and an iterative one"
  (about "Compute N1 / (D1 + N2 / (D2 + ... Nk / Dk)), where (n i) gives Ni and (d i) gives Di.")
  (ask (cont-frac n d k))
  (frame (define (cont-frac n d k) <??>)
         (define (cont-frac-iterative n d k) <??>))
  (define (model n d indexes) (fold-right (lambda (i rest) (/ (n i) (+ (d i) rest))) 0 indexes))
  (for-any ((k (between 1 7))
            (n (any-of (lambda (i) 1.) inc (lambda (i) (+ 2 (* i i)))))
            (d (any-of (lambda (i) 1.) (lambda (i) (+ i 3)))))
    (expect (cont-frac n d k) (model n d (iota k 1))
      (mistake "the terms are taken from the last to the first" (model n d (iota k k -1)))
      (mistake "it takes one term too few" (model n d (iota (- k 1) 1)))
      (mistake "it takes one term too many" (model n d (iota (+ k 1) 1)))
      (mistake "the terms are counted from 0, not from 1" (model n d (iota k)))))
  (example (cont-frac (lambda (i) 1) identity 2) 2/3)
  (two-versions "a recursive process and an iterative one"
    (grows depth constant (k 10 100) (cont-frac (lambda (i) 1.) (lambda (i) 1.) k))))
