(version 2)

(exercise "1.31" "A general product, as a recursive process and an iterative one"
  (about "Multiply the terms for a, (next a) and so on up to b.")
  (ask (product term a next b))
  (frame (define (product term a next b) <??>)
         (define (product-iterative term a next b) <??>))
  (guess "take the arguments in the order that sum does: term, a, next, b"
    (expect (number? (product identity 1 inc 2)) #t))
  (for-any ((term (any-of identity square inc)) (step (between 1 3)) (next (code `(lambda (x) (+ x ,step))))
            (a (between 2 5)) (b (+ a (between -1 6))))
    (expect (product term a next b) (apply * (map term (range a (+ b 1) step)))
      (mistake "an empty product is 1, not 0" 0)))
  (example (product identity 1 inc 5) 120)
  (two-versions "a recursive process and an iterative one"
    (grows depth constant (n 10 100) (product identity 1 inc n))))
