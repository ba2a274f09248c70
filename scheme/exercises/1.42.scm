(version 5)

(exercise "1.42" "The composition of two procedures"
  (about "Give the procedure that applies g, and then f to the result.")
  (hints "The result is a procedure of x. Which of f and g gets that x?")

  (ask (compose f g))
  (for-any ((f (any-of square inc -)) (g (any-of inc cube)) (x (between -6 6)))
    (expect ((compose f g) x) (f (g x))
      (mistake "the procedures are applied in the other order" (g (f x)))))
  (example ((compose square inc) 2) 9))

;;; The worked answer

;; g is applied first, though it is written second, as in f(g(x)).
(define (compose f g)
  (lambda (x) (f (g x))))

((compose square inc) 6) ; => 49
