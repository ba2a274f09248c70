(version 2)

(exercise "2.6" "Church numerals, and their addition"
  (about "The numeral n takes a procedure, and gives the procedure that applies it n times.")
  (ask one two)
  (find (add a b))
  (define (numeral n)
    "[the numeral {n}]"
    (lambda (f) (lambda (x) (fold (lambda (i x) (f x)) x (iota n)))))
  (example ((two inc) 10) 12)
  (expect ((one square) 3) 9)
  (expect ((two square) 3) 81)
  (for-any ((a (between 0 6)) (b (between 0 6)))
    (expect (((add (numeral a) (numeral b)) inc) 10) (+ 10 a b)
      (mistake "this multiplies them" (+ 10 (* a b))))))
