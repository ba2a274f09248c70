(version 5)

(exercise "1.33" "Accumulate only over the values that pass a test"
  (about "As accumulate, but use a value of the range only if keep? is true of it."
         "Then use it for the sum of the squares of the primes from a to b, and for the product of
          the positive integers below n that have no factor in common with n. prime? and gcd are
          predefined.")
  (hints "What should happen to a value that fails the test, and what should still happen after it?"
         "There are three cases: the range is over, the value is kept, or it is passed over. Test a
          itself, and not its term.")

  (ask (filtered-accumulate combiner null-value term a next b keep?))
  (either ((call (filtered-accumulate op null term a next b keep?)
                 (filtered-accumulate keep? op null term a next b)
                 (filtered-accumulate op keep? null term a next b)
                 (filtered-accumulate op null keep? term a next b)
                 (filtered-accumulate op null term keep? a next b)
                 (filtered-accumulate op null term a keep? next b)
                 (filtered-accumulate op null term a next keep? b)))
    (guess "take accumulate's arguments, and then the test"
      (for (((op null term a next b keep?) (+ 0 identity 1 inc 4 odd?)))
        (example call 4)))
    (for (((op null) (+ 0) (* 1)))
      (for-any ((term (any-of square inc)) (keep? (any-of odd? (lambda (x) (> x 4))))
                (step (one-of 1 3)) (next (code `(lambda (x) (+ x ,step))))
                (a (between 2 5)) (b (+ a (between -1 7))))
        (expect call (apply op null (map term (filter keep? (range a (+ b 1) step))))
          (mistake "the test is applied to the term, not to the value in the range"
                   (apply op null (filter keep? (map term (range a (+ b 1) step)))))))))
  (extra (sum-of-prime-squares a b) (product-of-coprimes n))
  (expect (sum-of-prime-squares 2 7) 87)
  (expect (sum-of-prime-squares 8 13) 290)
  (expect (product-of-coprimes 10) 189)
  (expect (product-of-coprimes 5) 24))

;;; The worked answer

(define (filtered-accumulate combiner null-value term a next b keep?)
  (define (from a)
    (cond ((> a b) null-value)
          ((keep? a) (combiner (term a) (from (next a))))
          (else (from (next a)))))
  (from a))

(define (sum-of-prime-squares a b)
  (filtered-accumulate + 0 square a inc b prime?))

;; The test needs n, so it is defined inside.
(define (product-of-coprimes n)
  (define (coprime? i)
    (= (gcd i n) 1))
  (filtered-accumulate * 1 identity 1 inc (- n 1) coprime?))
