(version 5)

(exercise "3.43" "Exchanges among three accounts"
  (about "Three accounts hold 10, 20 and 30. Say what is preserved if exchanges run one at a time,
          if only each withdrawal and deposit is serialized, and if nothing is. Draw a timing
          diagram for each failure.")
  (hints "An exchange reads two balances, and later acts on their difference. What if one of them
          has changed in between?"
         "Whatever an exchange withdraws, it also deposits. For the sum to change, one assignment
          must wipe out another.")

  (try (balances-after-two-exchanges exchange identity))
  (given "3.4.2"
         ;; protect is identity, or else a procedure that serializes an account's
         ;; transactions.
         (define (balances-after-two-exchanges exchange protect)
           (let ((all (map (lambda (n) (protect (make-account-and-serializer n))) '(10 20 30))))
             (parallel-execute (lambda () (exchange (second all) (first all)))
                               (lambda () (exchange (third all) (first all))))
             (map (lambda (account) (account 'balance)) all)))
         (define (with-serialized-transactions account)
           (lambda (message)
             (if (eq? message 'balance)
                 (account message)
                 ((account 'serializer) (account message)))))))

;;; The worked answer

;; One at a time, each exchange swaps two balances. Swaps only ever give another order of 10,
;; 20 and 30.
;;
;; With only the transactions serialized, a difference may be stale by the time that it is
;; used:
;;
;;   Peter   B - A = 10                 takes 10 from B, adds it to A
;;   Paul                C - A = 20                                     takes 20 from C, adds it
;;
;; That leaves 40, 10 and 10. But each exchange adds just what it takes, and no transaction is
;; lost, so the sum is still 60.
;;
;; With nothing serialized, the two deposits can overlap:
;;
;;   Peter   reads A = 10                 writes 20
;;   Paul                  reads A = 10               writes 30
;;
;; Peter's deposit is wiped out, and the sum is 50.
