(version 5)

(exercise "3.3" "A bank account with a password"
  (about "An account takes a password and then withdraw or deposit. With a wrong password, the
          procedure that it gives complains, and changes nothing.")
  (hints "In ((acc 'wrong 'deposit) 50), what must (acc 'wrong 'deposit) give, for the outer call to
          work?"
         "It must give a procedure even then: one that ignores the amount and complains.")

  (ask (make-account balance password))
  (define (model balance password)
    (lambda (given request)
      (lambda (amount)
        (if (eq? given password) (set! balance ((if (eq? request 'deposit) + -) balance amount)))
        balance)))
  (define (is-unchanged-by? request)
    "whether an account still has all its money after a {'request} with a wrong password"
    (let ((a (make-account 100 'key)))
      (perhaps-refused ((a 'guess request) 40))
      (eqv? ((a 'key 'withdraw) 1) 99)))
  (define (a-call password) `((a ',password ',(one-of 'withdraw 'deposit)) ,(between 1 15)))
  (example (((make-account 100 'key) 'key 'withdraw) 40) 60)
  (expect (let ((a (make-account 100 'key)))
            (perhaps-refused ((a 'guess 'withdraw) 40))
            ((a 'key 'withdraw) 1)) 99
    (mistake "a wrong password is accepted" 59))
  (for ((request 'withdraw 'deposit))
    (expect (is-unchanged-by? request) #t)
    (expect (refuses? (((make-account 100 'key) 'guess request) 40)) #t))
  (for-any ((calls (script '((a (make-account 100 'key)) (b (make-account 7 'guess)))
                           (list-of 0 5 (one-of (a-call 'key) `(perhaps-refused ,(a-call 'guess))))
                           '(((a 'key 'withdraw) 1)))))
    (expect calls (let ((make-account model)) calls))))

;;; The worked answer

(define (make-account balance password)
  (define (withdraw amount)
    (if (> amount balance)
        "Insufficient funds"
        (deposit (- amount))))
  (define (deposit amount)
    (set! balance (+ balance amount))
    balance)
  ;; The caller will apply whatever dispatch gives, so the complaint must be a procedure too.
  (define (complain amount) "Incorrect password")
  (define (dispatch given request)
    (cond ((not (eq? given password)) complain)
          ((eq? request 'withdraw) withdraw)
          ((eq? request 'deposit) deposit)
          (else (error "an account does not take the request" request))))
  dispatch)
