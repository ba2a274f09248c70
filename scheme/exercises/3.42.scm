(version 5)

(exercise "3.42" "Serializing once, when the account is made"
  (about "Ben serializes withdraw and deposit once, when the account is made. Say whether that is
          safe, and whether it allows any other concurrency.")
  (hints "When does a serialized procedure acquire the mutex: when it is made, or when it is
          called?")

  (try (balance-after-two-deposits))
  (given (define (balance-after-two-deposits)
           (define balance 100)
           (define deposit ((make-serializer) (lambda (amount) (set! balance (+ balance amount)))))
           (parallel-execute (lambda () (deposit 1)) (lambda () (deposit 2)))
           balance)))

;;; The worked answer

;; It is safe, and it allows just the same concurrency. Serializing a procedure only wraps it.
;; The mutex belongs to the serializer, and is acquired at each call. So two calls of one
;; serialized procedure exclude each other, just as calls of two such procedures do.
(balance-after-two-deposits) ; => 103
