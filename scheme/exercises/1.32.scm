(version 5)

(exercise "1.32" "One procedure behind sum and product, as a recursive process and an iterative one"
  (about "Combine the terms for a, (next a) and so on up to b. With no terms, give null-value. Write
          it once with each kind of process, and then define sum and product by calling it.")
  (hints "Put sum and product side by side. In which two places do they differ?"
         "Those two places become parameters. Remember to pass them on in the inner call.")

  (ask (accumulate combiner null-value term a next b))
  (frame (define (accumulate combiner null-value term a next b) <??>)
         (define (accumulate-iterative combiner null-value term a next b) <??>))
  (example (accumulate + 0 square 1 inc 3) 14)
  (for (((op null) (+ 0) (* 1) (max -1)))
    (for-any 20 ((term (any-of identity square)) (step (between 1 3))
                 (next (code `(lambda (x) (+ x ,step))))
                 (a (between 2 5)) (b (+ a (between -1 6))))
      (expect (accumulate op null term a next b)
              (apply op null (map term (range a (+ b 1) step))))))
  (two-versions "a recursive process and an iterative one"
    (grows depth constant (n 10 100) (accumulate + 0 identity 1 inc n)))
  (extra (sum term a next b) (product term a next b))
  (expect (sum square 1 inc 3) 14)
  (expect (product square 1 inc 3) 36))

;;; The worked answer

;; sum and product differ only in how they combine, and in what they give for no terms.
(define (accumulate combiner null-value term a next b)
  (if (> a b)
      null-value
      (combiner (term a)
                (accumulate combiner null-value term (next a) next b))))

;; This one combines the terms in the other order, which makes no difference to + or *.
(define (accumulate-iterative combiner null-value term a next b)
  (define (iter a so-far)
    (if (> a b)
        so-far
        (iter (next a) (combiner so-far (term a)))))
  (iter a null-value))

(define (sum term a next b)
  (accumulate + 0 term a next b))

(define (product term a next b)
  (accumulate * 1 term a next b))
