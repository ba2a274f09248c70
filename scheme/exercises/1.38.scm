(version 2)

(exercise "1.38" "Approximate e by a continued fraction"
  (about "In a continued fraction for e - 2, each N is 1, and the Ds are 1, 2, 1, 1, 4, 1, 1, 6, ...")
  (given (define (cont-frac n d k)
           (fold-right (lambda (i rest) (/ (n i) (+ (d i) rest))) 0 (iota k 1))))
  (either (((header call) ((approximate-e k) (approximate-e 20)) (approximate-e (value-of approximate-e)))
           (wanted 2.718282 .718282))
    (find header)
    (example call wanted (within .0001))))
