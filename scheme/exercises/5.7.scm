(version 5)

(exercise "5.7" "Testing the machines for powers"
  (about "Test your two machines of exercise 5.4 with the simulator.")
  (hints "Which inputs are the likeliest to go wrong? Does a machine still work when you start it a
          second time?")

  (continues "5.4")
  (try "(trace-machine recursive-machine)"
       "(set-register-contents! recursive-machine 'b 2)"
       "(set-register-contents! recursive-machine 'n 3)"
       "(start recursive-machine)"))

;;; The worked answer

(define (power machine output b n)
  (set-register-contents! machine 'b b)
  (set-register-contents! machine 'n n)
  (start machine)
  (get-register-contents machine output))

;; These try the base case, one round, and many. Each machine is started again and again,
;; which shows that it does not rely on what an earlier run left.
(map (lambda (n) (power recursive-machine 'val 3 n)) '(0 1 5)) ; => (1 3 243)
(map (lambda (n) (power iterative-machine 'product 3 n)) '(0 1 5)) ; => (1 3 243)
