(version 2)

(exercise "1.41" "A procedure that applies another twice"
  (about "Given a procedure of one argument, give the procedure that applies it twice.")
  (ask (double f))
  (example ((double inc) 1) 3)
  (for-any ((f (any-of square inc cube)) (x (between -5 5)))
    (expect ((double f) x) (f (f x))))
  (expect (((double (double double)) inc) 5) 21))
