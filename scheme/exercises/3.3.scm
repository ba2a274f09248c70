(version 2)

(exercise "3.3" "A bank account with a password"
  (about "An account takes a password and then withdraw or deposit. With a wrong password, the"
         "procedure that it gives complains, and changes nothing.")
  (ask (make-account balance password))
  (define (model balance password)
    (lambda (given request)
      (lambda (amount)
        (if (eq? given password) (set! balance ((if (eq? request 'deposit) + -) balance amount)))
        balance)))
  (define (a-call password) `((a ',password ',(one-of 'withdraw 'deposit)) ,(between 1 15)))
  (example (((make-account 100 'key) 'key 'withdraw) 40) 60)
  (expect (let ((a (make-account 100 'key))) (perhaps-refused ((a 'guess 'withdraw) 40)) ((a 'key 'withdraw) 1)) 99
    (mistake "a wrong password is accepted" 59))
  (for ((request 'withdraw 'deposit))
    (expect (refuses? (((make-account 100 'key) 'guess request) 40)) #t))
  (for-any ((calls (script '((a (make-account 100 'key)) (b (make-account 7 'guess)))
                           (list-of 0 5 (one-of (a-call 'key) `(perhaps-refused ,(a-call 'guess))))
                           '(((a 'key 'withdraw) 1)))))
    (expect calls (let ((make-account model)) calls))))
