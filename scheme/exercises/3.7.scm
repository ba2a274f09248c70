(version 5)

(exercise "3.7" "A second password for the same account"
  (about "Given an account and its password, give access to the same money under a new password.
          Your make-account from exercise 3.3 is loaded.")
  (hints "Does the joint account need a balance of its own?"
         "It can be a go-between. If it is given the new password, it passes the request on with the
          old one.")

  (ask (make-joint account password new-password))
  (continues "3.3")
  (given make-account)
  (define-syntax-rule (perhaps-failing call) (begin "{call}" (fails? call)))
  (define (a-call account password)
    `((,account ',password ',(one-of 'withdraw 'deposit)) ,(between 1 15)))
  (define (a-right-call) (apply a-call (one-of '(b second) '(a first))))
  (define (model account old new)
    (lambda (given request) (account (if (eq? given new) old given) request)))
  (example (((make-joint (make-account 100 'first) 'first 'second) 'second 'withdraw) 10) 90)
  (for-any ((calls (script '((a (make-account 100 'first)) (b (make-joint a 'first 'second)))
                           (list-of 0
                                    4
                                    (one-of (a-right-call) `(perhaps-failing ,(a-call 'b 'guess))))
                           (one-of '(((b 'second 'withdraw) 1)) '(((a 'first 'withdraw) 1))))))
    (expect calls (let ((make-joint model)) calls)))
  (expect (let ((a (make-account 100 'first)))
            (perhaps-failing (((make-joint a 'guess 'second) 'second 'withdraw) 10))
            ((a 'first 'withdraw) 1))
          99
    (mistake "a joint account can be made without the password" 89)))

;;; The worked answer

;; There is only one balance, in the first account. The joint account just translates the
;; password. If the old password was wrong, the first account complains at each use.
(define (make-joint account password new-password)
  (lambda (given request)
    (if (eq? given new-password)
        (account password request)
        (lambda (amount) "Incorrect password"))))
