(version 4)

(exercise "3.48" "Exchanging balances without a deadlock"
  (about "Give each new account a number, and always use the serializer of the lower number first."
         "An account still takes the messages balance, withdraw, deposit and serializer.")
  (open-design)
  (given "3.4.2")
  (ask (make-account-and-serializer balance) (serialized-exchange one other))
  (define (balances-after . exchanges)
    "making accounts 0, 1 and 2 with 10, 20 and 30, and doing the exchanges {exchanges} at the same time"
    (let ((accounts (map make-account-and-serializer '(10 20 30))))
      (apply parallel-execute
             (map (lambda (two) (lambda () (serialized-exchange (list-ref accounts (car two)) (list-ref accounts (cadr two)))))
                  exchanges))
      (map (lambda (account) (account 'balance)) accounts)))
  (expect (balances-after '(0 1)) '(20 10 30))
  (expect (balances-after '(2 0)) '(30 20 10))
  (for ((round 1 2 3 4 5 6 7 8 9 10 11 12))
    (expect (balances-after '(0 1) '(1 0)) '(10 20 30))
    (expect (balances-after '(0 1) '(1 2) '(2 0) '(2 1)) '(10 20 30) in-any-order)))
