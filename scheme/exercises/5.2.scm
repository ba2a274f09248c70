(version 4)

(exercise "5.2" "A machine for factorials"
  (about "Write the controller. The input is in n, and the result goes in product."
         "Add whatever other registers and operations you need.")
  (try (begin (set-register-contents! factorial-machine 'n 5)
              (start factorial-machine)
              (get-register-contents factorial-machine 'product))
       120)
  (reads)
  (with "mining" "machines")
  (given "5.2")
  (frame (define factorial-machine
           (make-machine '(n product counter)
                         (list (list '+ +) (list '* *) (list '> >))
                         '(<??>))))
  (define-once the-machine
    (machine-among (their-controllers) '(n) (list (trial-of 6 3) (trial-of 120 5)) "there is no controller"))
  (define (result n) "running the machine with n = {n}" (run-machine (the-machine) n))
  (for-any 12 ((n (between 1 12)))
    (expect (result n) (factorial n))))
