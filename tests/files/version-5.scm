(version 5)

(exercise "halves" "Halve a number"
  (about "Predict a value. Then write half, and if you like a third too.")
  (hints "What undoes a doubling?")

  (program (define (twice n) (* 2 n)))
  (predict doubled (twice 21) ",steps (twice 21)")
  (part "part a"
    (ask (half n))
    (otherwise half '())
    (example (half 8) 4))
  (part "part b"
    (extra (a-third n))
    (expect (a-third 9) 3)))
