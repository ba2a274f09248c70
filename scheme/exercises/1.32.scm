(version 2)

(exercise "1.32" "One procedure behind sum and product, as a recursive process and an iterative one"
  (about "Combine the terms for a, (next a) and so on up to b. With no terms, give null-value.")
  (ask (accumulate combiner null-value term a next b))
  (frame (define (accumulate combiner null-value term a next b) <??>)
         (define (accumulate-iterative combiner null-value term a next b) <??>))
  (example (accumulate + 0 square 1 inc 3) 14)
  (for (((op null) (+ 0) (* 1) (max -1)))
    (for-any 20 ((term (any-of identity square)) (step (between 1 3)) (next (code `(lambda (x) (+ x ,step))))
                 (a (between 2 5)) (b (+ a (between -1 6))))
      (expect (accumulate op null term a next b) (apply op null (map term (range a (+ b 1) step))))))
  (two-versions "a recursive process and an iterative one"
    (grows depth constant (n 10 100) (accumulate + 0 identity 1 inc n))))
