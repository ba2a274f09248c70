(version 5)

(exercise "3.62" "Divide power series"
  (about "Signal an error if the constant term of b is 0. Then define the series for the tangent.
          Your answers to exercises 3.59 to 3.61 are loaded.")
  (hints "invert-unit-series needs a constant term of 1. How can you make any other series into such
          a one?"
         "Divide both series by the constant term of b. That does not change their quotient.")

  (allow-for-own-streams)
  (ask (div-series a b))
  (continues "3.61")
  (example (first-of 3 (div-series (counting-from 1) (counting-from 1))) '(1 0 0))
  (for-any 15 ((ratio (list-of 1 3 (between 1 5)))
               (b (cons (one-of 1 2 -4) (list-of 0 2 (between -5 5))))
               (a (product-terms 5 ratio b)))
    (expect (first-of 4 (div-series (series-with a) (series-with b))) (padded 4 ratio)))
  (expect (fails? (first-of 2 (div-series (counting-from 1) (counting-from 0)))) #t)
  (extra tangent-series)
  (expect (first-of 6 tangent-series) '(0 1 0 1/3 0 2/15)))

;;; The worked answer

;; Dividing both series by the same number leaves the quotient as it is, and gives b the
;; constant term 1.
(define (div-series a b)
  (if (= (stream-car b) 0)
      (error "cannot divide by a series whose constant term is 0")
      (let ((scale (/ 1 (stream-car b))))
        (mul-series (scale-stream a scale)
                    (invert-unit-series (scale-stream b scale))))))

(define tangent-series (div-series sine-series cosine-series))
