(version 5)

(exercise "3.31" "Why a new action is run at once"
  (about "make-wire runs a new action at once. Say why that is needed. Take that call out, and see
          how the text's half-adder then behaves.")
  (hints "All wires start at 0. Is that a state in which every gate's output agrees with its
          inputs?"
         "Look at the inverter inside the half-adder. If its action is never run until its input
          changes, what is on its output?")

  (try (let ((in (make-wire)) (out (make-wire))) (inverter in out) (propagate) (get-signal out)))
  (given "3.3.4")
  (changes make-wire))

;;; The worked answer

;; An action runs only when its wire changes. But a gate must also set its output to fit the
;; values that its inputs have when it is connected. Above all, an inverter whose input is 0
;; must give 1.
(define (make-wire)
  (define signal 0)
  (define actions '())
  (define (change! new)
    (unless (= new signal)
      (set! signal new)
      (for-each (lambda (action) (action)) actions))
    'done)
  (lambda (message)
    (case message
      ((get-signal) signal)
      ((set-signal!) change!)
      ((add-action!) (lambda (action) (set! actions (cons action actions))))
      (else (error "a wire does not take the message" message)))))

(define a (make-wire))
(define b (make-wire))
(define sum (make-wire))
(define carry (make-wire))

(define (sum-and-carry-after wire)
  (set-signal! wire 1)
  (propagate)
  (list (get-signal sum) (get-signal carry)))

;; Without the call, the inverter in the half-adder never puts out its first 1. So the last
;; and-gate stays shut, and the sum of 1 and 0 comes out as 0. The probes also print nothing
;; when they are attached.
(half-adder a b sum carry) ; => ok
(sum-and-carry-after a) ; => (0 0)
(sum-and-carry-after b) ; => (0 1)
