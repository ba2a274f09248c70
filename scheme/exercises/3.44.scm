(version 5)

(exercise "3.44" "A transfer between accounts"
  (about "Ben's transfer serializes only the withdrawal and the deposit, each by itself. Say whether
          that is enough, and how a transfer differs from an exchange.")
  (hints "Where does the amount come from, in a transfer and in an exchange?")

  (try (let ((a (make-account-and-serializer 10)) (b (make-account-and-serializer 20)))
         (parallel-execute (lambda () (transfer a b 5)) (lambda () (transfer b a 1)))
         (list (a 'balance) (b 'balance))))
  (given "3.4.2"
         (define (transfer from to amount)
           (((from 'serializer) (from 'withdraw)) amount)
           (((to 'serializer) (to 'deposit)) amount))))

;;; The worked answer

;; Louis is wrong. The amount of an exchange is worked out from two balances, so both must
;; stay as they are until it is done. The amount of a transfer is given, and stays right
;; whatever happens to the accounts meanwhile. Withdrawals and deposits of fixed amounts give
;; the same result in any order.
;;
;; For a moment the money is in neither account, but that could be noticed only by a process
;; that adds up the balances just then.
