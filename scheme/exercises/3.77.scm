(version 5)

(exercise "3.77" "An integral whose integrand is delayed"
  (about "Force the integrand only when the second element is wanted, so that it can depend on the
          result.")
  (hints "Where is the last moment at which the integrand can be forced? What kind of argument does
          the inner call expect?")

  (allow-for-own-streams)
  (ask (integral delayed-integrand initial dt))
  (define (model items sum dt)
    (cons sum (if (null? items) '() (model (cdr items) (+ sum (* dt (car items))) dt))))
  (example (first-of 4 (integral (delay (counting-from 1)) 10 2)) '(10 12 16 22))
  (for-any 15 ((items (list-of 4 4 (between -9 9))) (initial (between -9 9)) (dt (one-of 2 .5)))
    (expect (first-of 5 (integral (delay (series-with items)) initial dt))
            (model items initial dt)))
  (expect (first-of 5 (letrec ((y (integral (delay y) 1 1))) y)) '(1 2 4 8 16)))

;;; The worked answer

;; The force is inside the rest of the stream, so the first element is there before the
;; integrand is needed. The inner call expects a delayed argument too.
(define (integral delayed-integrand initial dt)
  (cons-stream initial
               (let ((integrand (force delayed-integrand)))
                 (if (stream-null? integrand)
                     the-empty-stream
                     (integral (delay (stream-cdr integrand))
                               (+ initial (* dt (stream-car integrand)))
                               dt)))))
