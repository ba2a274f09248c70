(version 3)

(exercise "5.2" "A machine for factorials"
  (about "Write the controller. The input is in n, and the result may be in any register.")
  (reads)
  (with "mining" "machines")
  (frame (define factorial-controller '(<??>)))
  (define-once the-machine
    (machine-among (their-controllers) '(n) (list (trial-of 6 3) (trial-of 120 5)) "there is no controller"))
  (define (result n) "running the machine with n = {n}" (run-machine (the-machine) n))
  (for ((n 3 1 2 4 7))
    (expect (result n) (factorial n))))
