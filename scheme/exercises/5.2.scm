(version 5)

(exercise "5.2" "A machine for factorials"
  (about "Write the controller. The input is in n, and the result goes in product. Add whatever
          other registers and operations you need.")
  (hints "Turn each box of your diagram into an instruction. Where does the loop need a label?"
         "Give product and counter their first values. Then test, branch out, do the two
          assignments, and go back to the test.")

  (try (begin (set-register-contents! factorial-machine 'n 5)
              (start factorial-machine)
              (get-register-contents factorial-machine 'product))
       120)
  (with "mining" "machines")
  (given "5.2")
  (ask factorial-machine)
  (otherwise factorial-machine (other-machines))
  (frame (define factorial-machine
           (make-machine '(n product counter)
                         (list (list '+ +) (list '* *) (list '> >))
                         '(<??>))))
  (define (result n)
    "the result of the machine for n = {n}"
    (result-of factorial-machine `((n ,n)) 'product))
  (for-any 12 ((n (between 1 12)))
    (expect (result n) (factorial n))))

;;; The worked answer

;; The tail call in iter becomes a goto, and its arguments become assignments. product goes
;; first, since it needs the old counter.
(define factorial-machine
  (make-machine '(n product counter)
                (list (list '+ +) (list '* *) (list '> >))
                '(  (assign product (const 1))
                    (assign counter (const 1))
                  iter
                    (test (op >) (reg counter) (reg n))
                    (branch (label done))
                    (assign product (op *) (reg counter) (reg product))
                    (assign counter (op +) (reg counter) (const 1))
                    (goto (label iter))
                  done)))
