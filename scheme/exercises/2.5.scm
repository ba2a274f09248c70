(version 5)

(exercise "2.5" "Pairs of natural numbers as powers of 2 and 3"
  (about "The pair of a and b is the number 2^a 3^b.")
  (hints "Can a factor of 3 ever be mistaken for some factors of 2?"
         "a is the number of times that 2 divides the product. One helper can count that for any
          divisor.")

  (ask (cons a b) (car z) (cdr z))
  (example (cons 3 2) 72)
  (for-any ((a (between 0 9)) (b (between 0 9)))
    (expect (cons a b) (* (expt 2 a) (expt 3 b)))
    (expect (car (cons a b)) a)
    (expect (cdr (cons a b)) b)))

;;; The worked answer

;; 2 and 3 are different primes, so a number has only one way to be a power of one times a
;; power of the other.
(define (cons a b)
  (* (expt 2 a) (expt 3 b)))

(define (times-divisible n divisor)
  (if (= (remainder n divisor) 0)
      (+ 1 (times-divisible (/ n divisor) divisor))
      0))

(define (car z) (times-divisible z 2))
(define (cdr z) (times-divisible z 3))
