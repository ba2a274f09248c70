(version 5)

(exercise "1.31" "A general product, as a recursive process and an iterative one"
  (about "Multiply the terms for a, (next a) and so on up to b. Write it once with each kind of
          process."
         "Then use product to define factorial, and (wallis-pi n), which approximates pi with about
          n factors of the book's formula.")
  (hints "Which two things in sum are about addition?"
         "Replace + and 0. For pi, take the factors in pairs: 2/3 times 4/3, then 4/5 times 6/5, and
          so on.")

  (ask (product term a next b))
  (frame (define (product term a next b) <??>)
         (define (product-iterative term a next b) <??>))
  (guess "take the arguments in the order that sum does: term, a, next, b"
    (expect (number? (product identity 1 inc 2)) #t))
  (for-any ((term (any-of identity square inc)) (step (between 1 3))
            (next (code `(lambda (x) (+ x ,step))))
            (a (between 2 5)) (b (+ a (between -1 6))))
    (expect (product term a next b) (apply * (map term (range a (+ b 1) step)))
      (mistake "an empty product is 1, not 0" 0)))
  (example (product identity 1 inc 5) 120)
  (two-versions "a recursive process and an iterative one"
    (grows depth constant (n 10 100) (product identity 1 inc n)))
  (extra (factorial n) (wallis-pi n))
  (for ((n 0 1 5)) (expect (factorial n) (apply * (iota n 1))))
  (expect (exact->inexact (wallis-pi 1000)) 3.1416 (within .01)))

;;; The worked answer

;; The product of no terms is 1, as the sum of none is 0.
(define (product term a next b)
  (if (> a b)
      1
      (* (term a) (product term (next a) next b))))

(define (product-iterative term a next b)
  (define (iter a so-far)
    (if (> a b)
        so-far
        (iter (next a) (* so-far (term a)))))
  (iter a 1))

(define (factorial n)
  (product identity 1 inc n))

;; Each odd k from 3 on stands twice below the line, with k - 1 and k + 1 above it.
(define (wallis-pi n)
  (define (two-factors k)
    (/ (* (- k 1) (+ k 1)) (square k)))
  (define (next-odd k) (+ k 2))
  (* 4. (product two-factors 3 next-odd (+ n 1))))
