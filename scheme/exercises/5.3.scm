(version 4)

(exercise "5.3" "A machine for square roots"
  (about "Write the controller, with only arithmetic for its operations. The input is in x, and the"
         "result goes in guess. Add whatever other registers and operations you need.")
  (try (begin (set-register-contents! sqrt-machine 'x 9.)
              (start sqrt-machine)
              (get-register-contents sqrt-machine 'guess)))
  (reads)
  (with "mining" "machines")
  (given "5.2")
  (frame (define sqrt-machine
           (make-machine '(x guess t)
                         (list (list '+ +) (list '- -) (list '* *) (list '/ /) (list '< <))
                         '(<??>))))
  (define (is-expanded? controller) (not (any (lambda (name) (is-named? name "good" "improve")) (names-after 'op controller))))
  (define (root-trial x) (cons (lambda () (list x)) (lambda (got) ((within .01) got (sqrt x)))))
  (define-once the-machine
    (machine-among (filter is-expanded? (their-controllers)) '(x) (map root-trial '(9. 2. .25))
                   "there is no controller in which good-enough? and improve are expanded"))
  (define (result x) "running the machine with x = {x}" (run-machine (the-machine) x))
  (for ((x 9. 2. .25 1. 1000.))
    (expect (result x) (sqrt x) (within .002)))
  (for-any 8 ((x (* .5 (between 1 400))))
    (expect (result x) (sqrt x) (within .002))))
