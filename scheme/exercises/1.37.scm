(version 5)

(exercise "1.37" "A continued fraction of k terms, as a recursive process and an iterative one"
  (about "Compute N1 / (D1 + N2 / (D2 + ... Nk / Dk)), where (n i) gives Ni and (d i) gives Di.
          Write it once with each kind of process."
         "With every N and D equal to 1, find how large k must be to give 1/phi to 4 decimal
          places.")
  (hints "Which part of the fraction can be computed without knowing any other?"
         "The recursive version goes from term 1 inwards. The iterative one must start at term k and
          work outwards, carrying the value of all that lies below.")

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

;;; The worked answer

;; (from i) is the fraction that starts with the term i.
(define (cont-frac n d k)
  (define (from i)
    (if (> i k)
        0
        (/ (n i) (+ (d i) (from (+ i 1))))))
  (from 1))

;; Only the innermost term needs no other, so this one starts there.
(define (cont-frac-iterative n d k)
  (define (iter i below)
    (if (= i 0)
        below
        (iter (- i 1) (/ (n i) (+ (d i) below)))))
  (iter k 0))

;; To 4 places, 1/phi is .6180. The fraction first rounds to that when k is 10.
(define (rounded k)
  (round (* 10000 (cont-frac (lambda (i) 1.) (lambda (i) 1.) k))))

(rounded 9) ; => 6182.
(rounded 10) ; => 6180.
