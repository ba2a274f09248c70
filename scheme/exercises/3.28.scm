(version 5)

(exercise "3.28" "An or-gate"
  (about "After or-gate-delay, the output is 1 if either input is.")
  (hints "What does and-gate do when one of its inputs changes? Which two things in it are about
          and?")

  (ask (or-gate a b output))
  (given "3.3.4")
  (define (wires-work?)
    "whether a wire keeps its signal"
    (let ((wire (make-wire))) (set-signal! wire 1) (eqv? (get-signal wire) 1)))
  ;; A file's own after-delay may be a stand-in that acts at once.
  (define (delays-work?)
    (let ((waiting? #t)) (after-delay 1 (lambda () (set! waiting? #f))) waiting?))
  (define (output-after inputs)
    "the output, after the two inputs have been set to each of {'inputs} in turn,"
    (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
      (or-gate a b out)
      (propagate)
      (for-each (lambda (two)
                  (let ((before (get-signal out)))
                    (set-signal! a (car two))
                    (set-signal! b (cadr two))
                    (if (and (delays-work?) (not (eqv? before (get-signal out))))
                        (complain "the output changes with no delay"))
                    (propagate)))
                inputs)
      (get-signal out)))
  (guess "leave out the file's stand-ins for the simulator, and write (load-section \"3.3.4\")"
    (expect (wires-work?) #t))
  (example (output-after '((1 0))) 1)
  (for-any ((inputs (list-of 1 4 (list (pick 2) (pick 2)))))
    (expect (output-after inputs) (apply max (last inputs)))))

;;; The worked answer

;; The new value is worked out when an input changes, and the output takes it after the delay.
(define (or-gate a b output)
  (define (react)
    (let ((value (if (or (= (get-signal a) 1) (= (get-signal b) 1)) 1 0)))
      (after-delay or-gate-delay (lambda () (set-signal! output value)))))
  (add-action! a react)
  (add-action! b react)
  'ok)
