(version 2)

(exercise "1.33" "Accumulate only over the values that pass a test"
  (about "As accumulate, but use a value of the range only if keep? is true of it.")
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
                   (apply op null (filter keep? (map term (range a (+ b 1) step))))))))))
