(version 2)

(exercise "3.80" "The voltage and the current in a series RLC circuit"
  (about "RLC gives a procedure of the first voltage v and current i, which gives the pair of their streams."
         "v changes at the rate -i / C, and i at the rate (v - R i) / L.")
  (ask (RLC R L C dt))
  (given "3.5.4")
  ;; The two streams may be in a pair or in a list.
  (define (both n result)
    "taking the first {n} of each stream of {result}"
    (list (first-of n (car result)) (first-of n ((if (list? result) cadr cdr) result))))
  (define (model n R L C dt v i)
    (if (= n 0)
        '(() ())
        (map cons (list v i) (model (- n 1) R L C dt (- v (/ (* dt i) C)) (+ i (/ (* dt (- v (* R i))) L))))))
  (guess "have the procedure that RLC gives take the voltage and then the current, and give a cons of two streams"
    (expect (both 1 ((RLC 3 2 .25 .5) 10 1)) '((10) (1)) in-any-order))
  (example (both 3 ((RLC 3 2 .25 .5) 10 1)) '((10 8 2.5) (1 2.75 2.6875)) in-any-order)
  (for-any 10 ((R (between 1 5)) (L (between 2 5)) (C (one-of .25 2)) (v (between 6 9)) (i (between 0 5)))
    (expect (both 4 ((RLC R L C .5) v i)) (model 4 R L C .5 v i) in-any-order)))
