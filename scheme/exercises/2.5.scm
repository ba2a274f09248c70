(version 2)

(exercise "2.5" "Pairs of natural numbers as powers of 2 and 3"
  (about "The pair of a and b is the number 2^a 3^b.")
  (ask (cons a b) (car z) (cdr z))
  (example (cons 3 2) 72)
  (for-any ((a (between 0 9)) (b (between 0 9)))
    (expect (cons a b) (* (expt 2 a) (expt 3 b)))
    (expect (car (cons a b)) a)
    (expect (cdr (cons a b)) b)))
