(version 5)

(exercise "4.17" "The extra frame of scanned-out definitions"
  (about "Draw the environment of the last expression of a body, with its definitions carried out in
          order and with them scanned out. Explain the extra frame, and why it does no harm. Then
          find a way to do without it.")
  (hints "What does a let become, and what does calling that make?"
         "A define adds to the frame that is already there. Could a body start with definitions that
          only reserve the names?")

  (try (interpret '((lambda () (define a 1) (define b (+ a 1)) b))))
  (continues "4.16"))

;;; The worked answer

;; For (lambda (x) (define u ...) (define v ...) e3), e3 is evaluated in these environments:
;;
;;   in order:      [x u v] -> the procedure's environment
;;   scanned out:   [u v] -> [x] -> the procedure's environment
;;
;; The let is the call of a lambda, and so makes a frame. That does no harm, because the whole
;; body is inside the let. Each name is found in one frame or the other, and no code runs in
;; the outer frame alone.

;; To do without the frame, define all the names at the start, in the call's own frame. The
;; real definitions then only change their values.
(define (scan-out-defines body)
  (append (map (lambda (exp) (list 'define (definition-variable exp) ''*unassigned*))
               (filter definition? body))
          body))

(interpret '((lambda () (define a 1) (define b (+ a 1)) b))) ; => 2
