(version 2)

(exercise "1.27" "Whether a number passes Fermat's test for every base"
  (about "Test whether a^n and a leave the same remainder by n, for every a below n.")
  (find (passes-fermat? n))
  (given "1.2.6")
  (guess "have it give #t for a number that passes and #f for one that does not"
    (example (passes-fermat? 561) #t)
    (expect (passes-fermat? 100) #f))
  (for ((n 1105 1729 2465))
    (expect (passes-fermat? n) #t))
  ;; These pass for the first few bases.
  (for ((n 341 2701 2257))
    (expect (passes-fermat? n) #f))
  (for-any ((n (* (between 2 20) (between 2 20))))
    (expect (passes-fermat? n) #f)))
