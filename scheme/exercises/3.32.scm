(version 5)

(exercise "3.32" "The order of the actions in a time segment"
  (about "The actions for one time are run first in, first out. Say why that is needed. Change the
          agenda so that they are run last in, first out, and try the and-gate below.")
  (hints "When the two inputs change one after the other, which values does the gate put on the
          agenda, and in what order?"
         "Each action carries a value that was worked out when it was added. Which of them should
          have the last word?")

  (try (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
         (and-gate a b out)
         (set-signal! b 1)
         (propagate)
         (set-signal! a 1)
         (set-signal! b 0)
         (propagate)
         (get-signal out)))
  (given "3.3.4")
  (changes add-to-agenda!))

;;; The worked answer

;; The inputs go from 0, 1 through 1, 1 to 1, 0. So the gate first schedules a 1 and then a 0,
;; both for the same time. The later one was worked out from the later inputs, so it must be
;; the one that stays.
(define (output-at-the-end)
  (let ((a (make-wire)) (b (make-wire)) (out (make-wire)))
    (and-gate a b out)
    (set-signal! b 1)
    (propagate)
    (set-signal! a 1)
    (set-signal! b 0)
    (propagate)
    (get-signal out)))

(output-at-the-end) ; => 0

;; With <= for <, a new action goes in front of those that have the same time.
(define (add-to-agenda! time action agenda)
  (let skip ((before agenda))
    (if (or (null? (cdr before)) (<= time (caadr before)))
        (set-cdr! before (cons (cons time action) (cdr before)))
        (skip (cdr before)))))

;; Now the stale 1 is set last, and the gate is left with an output that its inputs do not
;; give.
(output-at-the-end) ; => 1
