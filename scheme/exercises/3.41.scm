(version 5)

(exercise "3.41" "Must reading a balance be serialized?"
  (about "Ben wants the reading of a balance to be serialized too. Say whether any scenario shows
          that he is right.")
  (hints "How many times does a withdrawal or a deposit assign to the balance?"
         "An unserialized reading falls before that assignment or after it. Could a serialized one
          have given the same value?")

  (try (balance-seen-during-a-deposit))
  (given (define (balance-seen-during-a-deposit)
           (define balance 100)
           (define seen #f)
           (define protected (make-serializer))
           (parallel-execute (protected (lambda () (set! balance (+ balance 10))))
                             (lambda () (set! seen balance)))
           seen)))

;;; The worked answer

;; There is no such scenario. A transaction changes the balance in one assignment, so a
;; reading gives the balance either before it or after it. A serialized reading could have
;; given either of those too. Here the reading gives only 100 or 110.
;;
;; Ben would be right if a transaction wrote a value on the way that it later changed, or if a
;; balance took several steps to read or write.
