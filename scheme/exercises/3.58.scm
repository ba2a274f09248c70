(version 5)

(exercise "3.58" "A stream of quotients and remainders"
  (about "Predict the elements, and say in a comment what the stream stands for.")
  (hints "Do the first two steps by hand. Where have you multiplied a remainder by 10 before, and
          divided again?")

  (try (stream-head (expand 1 3 10) 4))
  (program (define (expand top bottom radix)
             (let ((shifted (* top radix)))
               (cons-stream (quotient shifted bottom)
                            (expand (remainder shifted bottom) bottom radix)))))
  (predict one-seventh "What are the first eight elements of (expand 1 7 10)? Write them as a list."
    (first-of 8 (expand 1 7 10)) ",trace (stream-ref (expand 1 7 10) 2)")
  (predict three-eighths "What are the first five of (expand 3 8 10)?"
    (first-of 5 (expand 3 8 10)) ",trace (stream-ref (expand 3 8 10) 2)"))

;;; The worked answer

;; This is long division. The stream has the digits of the fraction after the point, in the
;; given radix.
(define one-seventh '(1 4 2 8 5 7 1 4))

;; Once a remainder is 0, all the later digits are.
(define three-eighths '(3 7 5 0 0))
