(version 4)

(exercise "5.17" "Tracing with labels"
  (about "As in exercise 5.16, (machine 'trace-on) starts the trace. The labels that stand just before an"
         "instruction are printed before it.")
  (open-design)
  (try (let ((machine (make-machine '(a) '() '(here (assign a (const 1))))))
         (machine 'trace-on)
         (start machine)))
  (reads)
  (edits "5.2")
  (with "mining" "simulators")
  (frame (define (make-new-machine) <??>))
  (define words '(assign goto one two three))
  (expect (printed-after '(trace-on) '(one (assign a (const 1)) (assign b (const 2)) end) words) '(one assign assign))
  (expect (printed-after '(trace-on) '((assign a (const 1)) one two (assign b (const 2))) words) '(assign one two assign) in-any-order)
  (expect (printed-after '(trace-on) '((assign b (label two)) (goto (reg b)) one (assign a (const 1)) two (assign a (const 2))) words)
          '(assign two goto two assign))
  (expect (printed-after '() '(one (assign a (const 1))) words) '()))
