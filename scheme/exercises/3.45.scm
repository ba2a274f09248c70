(version 5)

(exercise "3.45" "A serializer that is used twice"
  (about "Louis's accounts serialize their own transactions, and also hand out the serializer. Say
          what happens when serialized-exchange is called.")
  (hints "Which mutexes are held when exchange asks for the withdrawal? Which one does the
          withdrawal need?")

  (try (serialized-exchange (make-louis-account 10) (make-louis-account 20)))
  (given "3.4.2"
         (define (make-louis-account balance)
           (let ((account (make-account-and-serializer balance)))
             (lambda (message)
               (if (memq message '(withdraw deposit))
                   ((account 'serializer) (account message))
                   (account message)))))))

;;; The worked answer

;; serialized-exchange acquires the mutexes of both accounts, and then calls exchange. That
;; calls a withdrawal which is serialized with one of those same mutexes. So the process waits
;; for a mutex that it holds itself, and will not release until the withdrawal is done. It is
;; a deadlock, with only one process in it.
