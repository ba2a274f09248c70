(version 2)

(exercise "1.29" "Integration by Simpson's rule"
  (about "Cut the range from a to b into n steps of length h, where n is even. Weigh the values of f"
         "by 1, 4, 2, 4, ... 2, 4, 1, add them, and multiply by h/3.")
  (find (simpson f a b n))
  (given "1.3.1")
  (define (model f a b n)
    (define h (/ (- b a) n))
    (define (panel k) (let ((x (+ a (* 2 k h)))) (+ (f x) (* 4 (f (+ x h))) (f (+ x h h)))))
    (* h 1/3 (apply + (build-list (/ n 2) panel))))
  (guess "take the arguments in the order f, a, b, n"
    (expect (number? (simpson cube 0 1 4)) #t))
  (example (simpson cube 0 1 4) 1/4)
  (for-any ((f (any-of square inc (lambda (x) (expt x 4))))
            (a (between -3 3)) (b (+ a (between 1 4))) (n (one-of 4 8 2 16)))
    (expect (simpson f a b n) (model f a b n))))
