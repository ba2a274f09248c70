(version 5)

(exercise "1.29" "Integration by Simpson's rule"
  (about "Cut the range from a to b into n steps of length h, where n is even. Weigh the values of f
          by 1, 4, 2, 4, ... 2, 4, 1, add them, and multiply by h/3.")
  (hints "Can you number the terms from 0 to n, and say what the term with the number k is?"
         "Sum over the whole numbers k, and compute each point as a + kh. If you step by adding h,
          rounding can carry the last point past b.")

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
    (expect (simpson f a b n) (model f a b n)))
  ;; A sum that steps by h may pass b by a rounding error, and lose its last term.
  (for (((a b n) (0. 1. 100) (0. 1. 1000) (1. 2. 10) (0. 3. 30)))
    (expect (simpson cube a b n) (model cube a b n))))

;;; The worked answer

;; The sum runs over whole numbers, so no term can be lost to rounding.
(define (simpson f a b n)
  (define h (/ (- b a) n))
  (define (weight k)
    (cond ((or (= k 0) (= k n)) 1)
          ((odd? k) 4)
          (else 2)))
  (define (term k)
    (* (weight k) (f (+ a (* k h)))))
  (* (/ h 3) (sum term 0 inc n)))

;; For a cubic the rule is exact, at any even n. The text's integral only comes close.
(simpson cube 0 1 100) ; => 1/4
(simpson cube 0 1 1000) ; => 1/4
(< .24998 (integral cube 0 1 .01) .24999) ; => #t
