(version 5)

(exercise "3.80" "The voltage and the current in a series RLC circuit"
  (about "RLC gives a procedure of the first voltage v and current i, which gives the pair of their
          streams. v changes at the rate -i / C, and i at the rate (v - R i) / L.")
  (hints "There are two integrals, and each feeds the other. What are the four streams?")

  (allow-for-own-streams)
  (ask (RLC R L C dt))
  (given "3.5.4")
  ;; The two streams may be in a pair or in a list.
  (define (both n result)
    "the first {n} elements of each stream of {result}"
    (list (first-of n (car result)) (first-of n ((if (list? result) cadr cdr) result))))
  (define (model n R L C dt v i)
    (if (= n 0)
        '(() ())
        (map cons
             (list v i)
             (model (- n 1) R L C dt (- v (/ (* dt i) C)) (+ i (/ (* dt (- v (* R i))) L))))))
  (guess "have the procedure that RLC gives take the voltage and then the current, and give a cons
          of two streams"
    (expect (both 1 ((RLC 3 2 .25 .5) 10 1)) '((10) (1)) in-any-order))
  (expect (both 3 ((RLC 3 2 .25 .5) 10 1)) '((10 8 2.5) (1 2.75 2.6875)) in-any-order)
  (for-any 10
           ((R (between 1 5)) (L (between 2 5)) (C (one-of .25 2)) (v (between 6 9))
            (i (between 0 5)))
    (expect (both 4 ((RLC R L C .5) v i)) (model 4 R L C .5 v i) in-any-order)))

;;; The worked answer

;; The two equations become the definitions of dv and di, and each is integrated.
(define (RLC R L C dt)
  (lambda (v0 i0)
    (define v (integral (delay dv) v0 dt))
    (define i (integral (delay di) i0 dt))
    (define dv (scale-stream i (/ -1 C)))
    (define di (add-streams (scale-stream v (/ 1 L))
                            (scale-stream i (- (/ R L)))))
    (cons v i)))

;; The book's circuit:
(stream->list (car ((RLC 1 1 .2 .1) 10 0)) 3) ; => (10 10 9.5)
