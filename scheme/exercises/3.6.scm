(version 5)

(exercise "3.6" "Random numbers that can be reset"
  (about "(rand 'generate) gives the next number. ((rand 'reset) n) starts the sequence again from
          n.")
  (hints "The two messages are answered differently. What does (rand 'reset) itself give?"
         "It gives a procedure that sets the state. Keep the state in a let around the procedure
          that takes the messages.")

  (ask rand)
  (given "3.1.2")
  (define (after-reset seed)
    "(begin ((rand 'reset) {seed}) (list (rand 'generate) (rand 'generate) (rand 'generate)))"
    ((rand 'reset) seed)
    (map (lambda (i) (rand 'generate)) '(1 2 3)))
  (define (starts-alike? one other)
    "whether rand generates the same numbers after a reset to {one} as after a reset to {other}"
    (equal? (after-reset one) (after-reset other)))
  (define (is-stuck-after? seed)
    "whether rand generates one number again and again, after a reset to {seed}"
    (apply = (after-reset seed)))
  (guess "let rand use the rand-update that is supplied, or a working one of your own"
    (example (number? (rand 'generate)) #t))
  (for-any 10 ((seed (between 7 99)))
    (expect (starts-alike? seed seed) #t))
  (expect (starts-alike? 7 8) #f)
  (expect (is-stuck-after? 7) #f))

;;; The worked answer

;; There is only one generator, so the let is evaluated once, when rand is defined.
(define rand
  (let ((state random-init))
    (lambda (message)
      (cond ((eq? message 'generate)
             (set! state (rand-update state))
             state)
            ((eq? message 'reset)
             (lambda (value) (set! state value)))
            (else (error "rand does not take the message" message))))))
