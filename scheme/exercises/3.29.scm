(version 5)

(exercise "3.29" "An or-gate made of and-gates and inverters"
  (about "Wire and-gates and inverters together so that the output is 1 if either input is. Give its
          delay in a comment.")
  (hints "When is the output of an or-gate 0? Say that with and and not.")

  (ask (or-gate a b output))
  (given "3.3.4")
  (define (wires-work?)
    "whether a wire keeps its signal"
    (let ((wire (make-wire))) (set-signal! wire 1) (eqv? (get-signal wire) 1)))
  (define (output-after inputs)
    "the output, after the two inputs have been set to each of {'inputs} in turn,"
    (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
      (or-gate a b out)
      (for-each (lambda (two) (set-signal! a (car two)) (set-signal! b (cadr two)) (propagate))
                inputs)
      (get-signal out)))
  (guess "leave out the file's stand-ins for the simulator, and write (load-section \"3.3.4\")"
    (expect (wires-work?) #t))
  (example (output-after '((1 0))) 1)
  (for-any ((inputs (list-of 1 4 (list (pick 2) (pick 2)))))
    (expect (output-after inputs) (apply max (last inputs))))
  (beyond-the-text
    (uses or-gate and-gate)))

;;; The worked answer

;; a or b is: not (not a and not b). The first two inverters work side by side, so the delay
;; is one and-gate-delay and two inverter-delays.
(define (or-gate a b output)
  (let ((not-a (make-wire)) (not-b (make-wire)) (neither (make-wire)))
    (inverter a not-a)
    (inverter b not-b)
    (and-gate not-a not-b neither)
    (inverter neither output)))
