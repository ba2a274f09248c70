(version 5)

(exercise "1.38" "Approximate e by a continued fraction"
  (about "In a continued fraction for e - 2, each N is 1, and the Ds are 1, 2, 1, 1, 4, 1, 1, 6, ...
          Use your cont-frac, with k terms.")
  (hints "At which places i is D not 1? What do those places leave when they are divided by 3?"
         "At the places 2, 5, 8 and so on, D is two thirds of i + 1. Remember that the fraction is e
          - 2, and not e.")

  (continues "1.37")
  (either (((header call)
            ((approximate-e k) (approximate-e 20))
            (approximate-e (value-of approximate-e)))
           (wanted 2.718282 .718282))
    (find header)
    (example call wanted (within .0001))))

;;; The worked answer

;; Every third D, starting with the second, is the next even number. All the others are 1.
(define (approximate-e k)
  (define (d i)
    (if (= (remainder i 3) 2)
        (* 2 (/ (+ i 1) 3))
        1))
  (+ 2 (cont-frac (lambda (i) 1.) d k)))

(< 2.718281 (approximate-e 20) 2.718282) ; => #t
