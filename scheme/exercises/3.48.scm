(version 5)

(exercise "3.48" "Exchanging balances without a deadlock"
  (about "Give each new account a number, and always use the serializer of the lower number first.
          An account still takes the messages balance, withdraw, deposit and serializer. Explain in
          a comment why no deadlock can then arise.")
  (hints "In a deadlock, each process waits for something that the next one holds. What would that
          mean for the numbers of the accounts?"
         "In (s1 (s2 exchange)), it is s1 that is acquired first.")

  (open-design)
  (given "3.4.2")
  (ask (make-account-and-serializer balance) (serialized-exchange one other))
  (define (balances-after . exchanges)
    "the balances of the accounts 0, 1 and 2, which start as 10, 20 and 30, after the exchanges
     {'exchanges} at the same time,"
    (let ((accounts (map make-account-and-serializer '(10 20 30))))
      (apply parallel-execute
             (map (lambda (two)
                    (lambda ()
                      (serialized-exchange (list-ref accounts (car two))
                                           (list-ref accounts (cadr two)))))
                  exchanges))
      (map (lambda (account) (account 'balance)) accounts)))
  (expect (balances-after '(0 1)) '(20 10 30))
  (expect (balances-after '(2 0)) '(30 20 10))
  (for ((round 1 2 3 4 5 6 7 8 9 10 11 12))
    (expect (balances-after '(0 1) '(1 0)) '(10 20 30))
    (expect (balances-after '(0 1) '(1 2) '(2 0) '(2 1)) '(10 20 30) in-any-order))
  (changes make-account-and-serializer))

;;; The worked answer

;; Accounts may be made at the same time, so the counter is serialized too.
(define next-number
  (let ((count 0))
    ((make-serializer) (lambda () (set! count (+ count 1)) count))))

(define (make-account-and-serializer balance)
  (define serializer (make-serializer))
  (define number (next-number))
  (define (add! amount)
    (set! balance (+ balance amount))
    balance)
  (lambda (message)
    (case message
      ((balance) balance)
      ((serializer) serializer)
      ((number) number)
      ((deposit) add!)
      ((withdraw) (lambda (amount) (if (> amount balance) "Insufficient funds" (add! (- amount)))))
      (else (error "an account does not take the message" message)))))

;; A process only ever waits for an account with a higher number than the one that it holds.
;; In a deadlock the waiting would go round in a circle, and the numbers cannot rise all the
;; way round.
(define (serialized-exchange one other)
  (define (lower-first lower higher)
    (((lower 'serializer) ((higher 'serializer) exchange)) one other))
  (if (< (one 'number) (other 'number))
      (lower-first one other)
      (lower-first other one)))
