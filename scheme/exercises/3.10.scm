(version 5)

(exercise "3.10" "The frame that let adds"
  (about "Draw the environments after the three lines below. Say how they differ from those of the
          version with no let.")
  (hints "A let is the call of a lambda. How many frames does one call of make-withdraw make?"
         "The procedure that is given back is made inside the let. Which frame does its set! find
          first?")

  (try "(define W1 (make-withdraw 100))"
       "(W1 50)"
       "(define W2 (make-withdraw 100))"
       ",env")
  (given (define (make-withdraw initial-amount)
           (let ((balance initial-amount))
             (lambda (amount)
               (cond ((> amount balance) "Insufficient funds")
                     (else (set! balance (- balance amount))
                           balance)))))))

;;; The worked answer

(define W1 (make-withdraw 100))
(W1 50) ; => 50
(define W2 (make-withdraw 100))

;; The let is the call of a lambda, so each object has two frames where it had one:
;;
;;   W1 -> [balance: 50]  -> [initial-amount: 100] -> global
;;   W2 -> [balance: 100] -> [initial-amount: 100] -> global
;;
;; The call (W1 50) made a frame [amount: 50] in front of W1's, and its set! changed the
;; nearest balance. In both versions that balance belongs to one object alone, so they behave
;; alike. The outer frame is never used again.
(W2 0) ; => 100
