;;; Section 3.4.2: accounts that processes share. parallel-execute and make-serializer are
;;; predefined.

;; Its operations are not serialized. Whoever uses them asks for its serializer.
(define (make-account-and-serializer balance)
  (define serializer (make-serializer))
  (define (add! amount)
    (set! balance (+ balance amount))
    balance)
  (lambda (message)
    (case message
      ((balance) balance)
      ((serializer) serializer)
      ((deposit) add!)
      ((withdraw) (lambda (amount) (if (> amount balance) "Insufficient funds" (add! (- amount)))))
      (else (error "an account does not take the message" message)))))

(define (exchange one other)
  (let ((surplus (- (one 'balance) (other 'balance))))
    ((one 'withdraw) surplus)
    ((other 'deposit) surplus)))

(define (serialized-exchange one other)
  (((one 'serializer) ((other 'serializer) exchange)) one other))
