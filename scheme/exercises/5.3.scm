(version 5)

(exercise "5.3" "A machine for square roots"
  (about "First design the machine with good-enough? and improve as operations. Then write its
          controller here, with only arithmetic. The input is in x, and the result goes in guess.
          Add whatever other registers and operations you need.")
  (hints "An operation's inputs must be registers or constants. Where do you keep the value of an
          inner expression?"
         "Work from the inside out, through t. For abs, test the sign, and branch past a subtraction
          from 0.")

  (try (begin (set-register-contents! sqrt-machine 'x 9.)
              (start sqrt-machine)
              (get-register-contents sqrt-machine 'guess)))
  (with "mining" "machines")
  (given "5.2")
  (ask sqrt-machine)
  (otherwise sqrt-machine (other-machines))
  (frame (define sqrt-machine
           (make-machine '(x guess t)
                         (list (list '+ +) (list '- -) (list '* *) (list '/ /) (list '< <))
                         '(<??>))))
  (define (result x)
    "the result of the machine for x = {x}"
    (when (any (lambda (entry) (is-named? (car entry) "good" "improve")) (sqrt-machine 'operations))
      (lacking "the machine still has good-enough? or improve as an operation"))
    (result-of sqrt-machine `((x ,x)) 'guess))
  (for ((x 9. 2. .25 1. 1000.))
    (expect (result x) (sqrt x) (within .002)))
  (for-any 8 ((x (* .5 (between 1 400))))
    (expect (result x) (sqrt x) (within .002))))

;;; The worked answer

;; The first design has the registers x and guess, and this loop:
;;
;;   again  (test (op good-enough?) (reg guess) (reg x))
;;          (branch (label done))
;;          (assign guess (op improve) (reg guess) (reg x))
;;          (goto (label again))
;;
;; To expand those two operations, the data paths need one more register, t, which every
;; arithmetic operation can read and write.
(define sqrt-machine
  (make-machine '(x guess t)
                (list (list '+ +) (list '- -) (list '* *) (list '/ /) (list '< <))
                '(  (assign guess (const 1.))
                  again
                    (assign t (op *) (reg guess) (reg guess))
                    (assign t (op -) (reg t) (reg x))
                    (test (op <) (const 0) (reg t))
                    (branch (label compare))
                    (assign t (op -) (const 0) (reg t))
                  compare
                    (test (op <) (reg t) (const .001))
                    (branch (label done))
                    (assign t (op /) (reg x) (reg guess))
                    (assign t (op +) (reg t) (reg guess))
                    (assign guess (op /) (reg t) (const 2))
                    (goto (label again))
                  done)))
