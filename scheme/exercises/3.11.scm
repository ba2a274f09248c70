(version 5)

(exercise "3.11" "The environments of two bank accounts"
  (about "Draw the environments after the lines below. Say where each account's state is kept, and
          what the two accounts share.")
  (hints "In which frame do the inner defines of make-account put their names?"
         "Each call of make-account makes a frame with a balance and three new procedures. A
          procedure is some code and an environment. Which of those two can be shared?")

  (try "(define acc (make-account 50))"
       "((acc 'deposit) 40)"
       "((acc 'withdraw) 60)"
       "(define acc2 (make-account 100))"
       ",env")
  (given (define (make-account balance)
           (define (deposit amount)
             (set! balance (+ balance amount))
             balance)
           (define (withdraw amount)
             (cond ((> amount balance) "Insufficient funds")
                   (else (set! balance (- balance amount))
                         balance)))
           (define (dispatch request)
             (cond ((eq? request 'deposit) deposit)
                   ((eq? request 'withdraw) withdraw)
                   (else (error "an account does not take the request" request))))
           dispatch)))

;;; The worked answer

(define acc (make-account 50))
((acc 'deposit) 40) ; => 90
((acc 'withdraw) 60) ; => 30
(define acc2 (make-account 100))

;; The state of an account is in the frame that its call of make-account made:
;;
;;   acc  -> [balance: 30,  deposit, withdraw, dispatch] -> global
;;   acc2 -> [balance: 100, deposit, withdraw, dispatch] -> global
;;
;; Each transaction made two short-lived frames in front of acc's, one for dispatch and one
;; for the amount. The accounts share the global environment, and may share the code of the
;; procedures. They share no procedure object, since each has its own environment.
(eq? (acc 'deposit) (acc2 'deposit)) ; => #f
