(version 5)

(exercise "4.67" "A detector of loops"
  (about "Keep a history of the deductions in progress, and do not start on a query that is already
          in it. Say what the history holds, and how the check is made.")
  (hints "Each use of a rule renames its variables. In what sense is the query in a loop \"the
          same\" as the earlier one?"
         "Instantiate the pattern, and number its unbound variables in the order in which they
          appear. A frame can carry the history of its own chain.")

  (given "4.4")
  (changes apply-rules)
  (try (query-driver-loop)))

;;; The worked answer

;; A goal is a pattern with the frame's values put in. Its unbound variables are numbered as
;; they come, so that renaming makes no difference.
(define (goal-of pattern frame)
  (define seen '())
  (instantiate pattern
               frame
               (lambda (variable frame)
                 (if (not (member variable seen)) (set! seen (cons variable seen)))
                 (list 'unknown (length (member variable seen))))))

;; The history is the list of the goals that led to a frame, and the frame itself carries it.
(define (history-of frame)
  (let ((binding (binding-in-frame 'history frame)))
    (if binding (binding-value binding) '())))

;; When a goal has been reached it leaves the history, so that a later clause may ask it
;; again.
(define (apply-rules pattern frame)
  (let ((goal (goal-of pattern frame))
        (history (history-of frame)))
    (if (member goal history)
        the-empty-stream
        (let ((inner (extend 'history (cons goal history) frame)))
          (stream-map (lambda (found) (extend 'history history found))
                      (stream-flatmap (lambda (rule) (apply-a-rule rule pattern inner))
                                      (fetch-rules pattern inner)))))))

(add-rules! '((married Minnie Mickey)
              (rule (married ?x ?y) (married ?y ?x))))

(query-results '(married Mickey ?who)) ; => ((married Mickey Minnie))

;; This stops the loop of exercise 4.64 too. It has two limits: it loses any answer that needs
;; the repeated goal, and it cannot see a loop whose goals keep growing.
