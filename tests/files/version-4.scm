(version 4)

(exercise "twice" "Double a number, and then change your mind"
  (parts)
  (try (twice 4) 8)
  (ask (twice n))
  (for-any ((n (between 0 9))) (expect (twice n) (* 2 n))))
