(version 5)

(exercise "1.40" "A cubic, as a procedure for Newton's method"
  (about "Give the procedure of x that computes x^3 + a x^2 + b x + c.")
  (hints "What kind of thing does newtons-method take as its first argument?"
         "cubic does not get an x. It gives a lambda that does, and that lambda can see a, b and
          c.")

  (ask (cubic a b c))
  (given "1.3.4")
  (for-any ((x (between -5 5)) (a (between -5 5)) (b (between -5 5)) (c (between -5 5)))
    (expect ((cubic a b c) x) (+ (* x x x) (* a x x) (* b x) c)))
  (example ((cubic 2 3 5) 10) 1235))

;;; The worked answer

;; The procedure that is given back remembers a, b and c.
(define (cubic a b c)
  (lambda (x)
    (+ (cube x) (* a (square x)) (* b x) c)))

(round (newtons-method (cubic 0 0 -8) 1)) ; => 2.
