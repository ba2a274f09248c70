(version 5)

(exercise "3.4" "Call the police after more than seven wrong passwords in a row"
  (about "As in exercise 3.3, but the eighth wrong password in a row calls call-the-cops.")
  (hints "The wrong passwords must be in a row. What does that mean for a right one?"
         "Keep a count beside the balance. Add 1 for a wrong password, and set it back to 0 for a
          right one.")

  (ask (make-account balance password))
  (given (define (call-the-cops . details) "The police are on their way"))

  ;; Whether the alarm was called, and the words that a wrong password got.
  (define (try-wrong account)
    (define called? #f)
    (define (reply)
      (guard (e ((and (error? e) (not (exn:fail:contract? e))) (display (exn-message e)))
                ((not (error? e)) (display e)))
        (display ((account 'guess 'withdraw) 1))))
    (let ((text (watching 'call-the-cops
                          (lambda (details) (set! called? #t))
                          (lambda () (with-output-to-string reply)))))
      (cons called? (filter char-alphabetic? (string->list text)))))
  ;; An alarm that is defined inside the account can be known only by a change in the words.
  (define (first-alarm account)
    (let ((tries (build-list 10 (lambda (i) (try-wrong account)))))
      (or (list-index car tries)
          (list-index (lambda (try) (not (equal? try (car tries)))) tries))))
  (define (alarm-at-8? account)
    (let ((before (first-alarm account)))
      (cond ((or (not before) (> before 7))
             (complain "after 8 wrong passwords in a row, `call-the-cops` had not been called"))
            ((< before 7)
             (complain "`call-the-cops` was called at wrong password number " (+ before 1)
                       ", and should wait for the eighth"))
            (else #t))))
  (define (alarms-in-time?)
    "an account that is given ten wrong passwords"
    (alarm-at-8? (make-account 100 'key)))
  (define (wrong-until-alarm n)
    "the number of wrong passwords that it takes to call the police, after {n} wrong and then a
     right one,"
    (let ((account (make-account 100 'key)))
      (for-each (lambda (i) (try-wrong account)) (iota n))
      ((account 'key 'deposit) 1)
      (let ((before (first-alarm account))) (and before (+ before 1)))))

  (example (((make-account 100 'key) 'key 'withdraw) 40) 60)
  (expect (let ((a (make-account 100 'key)))
            (perhaps-refused ((a 'guess 'withdraw) 40))
            ((a 'key 'deposit) 5)
            ((a 'key 'withdraw) 1))
          104
    (mistake "a wrong password is accepted" 64))
  (expect (refuses? (((make-account 100 'key) 'guess 'withdraw) 40)) #t)
  (beyond-the-text
    (expect (alarms-in-time?) #t))
  (for-any 10 ((n (between 1 7)))
    (expect (wrong-until-alarm n) 8
      (mistake "the right password does not start the count again" (- 8 n)))))

;;; The worked answer

(define (make-account balance password)
  (define misses 0)
  (define (withdraw amount)
    (if (> amount balance)
        "Insufficient funds"
        (deposit (- amount))))
  (define (deposit amount)
    (set! balance (+ balance amount))
    balance)
  (define (complain amount)
    (if (> misses 7) (call-the-cops) "Incorrect password"))
  ;; Only misses in a row count, so a right password starts the count again.
  (define (dispatch given request)
    (set! misses (if (eq? given password) 0 (+ misses 1)))
    (cond ((> misses 0) complain)
          ((eq? request 'withdraw) withdraw)
          ((eq? request 'deposit) deposit)
          (else (error "an account does not take the request" request))))
  dispatch)
