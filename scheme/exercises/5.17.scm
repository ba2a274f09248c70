(version 5)

(exercise "5.17" "Tracing with labels"
  (about "The trace of exercise 5.16 now also prints the labels that stand just before an
          instruction. Copy here whatever you must change of that answer.")
  (hints "If labels were instructions, what would happen to the count of exercise 5.15? Where else
          could a label be kept?"
         "Let each instruction keep its labels. When extract-labels meets a label, the instruction
          after it is the first of those gathered so far.")

  (open-design)
  (try (let ((machine (make-machine '(a) '() '(here (assign a (const 1))))))
         (machine 'trace-on)
         (start machine)))
  (continues "5.16")
  (given "5.2")
  (with "mining" "simulators")
  (changes make-instruction instruction-text make-label-entry)
  (expect (takes-message? 'trace-on) #t)
  (define words '(assign goto one two three))
  (expect (printed-after '(trace-on) '(one (assign a (const 1)) (assign b (const 2)) end) words)
          '(one assign assign))
  (expect (printed-after '(trace-on) '((assign a (const 1)) one two (assign b (const 2))) words)
          '(assign one two assign)
          in-any-order)
  (expect (printed-after '(trace-on)
                         '((assign b (label two))
                           (goto (reg b))
                           one
                           (assign a (const 1))
                           two
                           (assign a (const 2)))
                         words)
          '(assign two goto two assign))
  (expect (printed-after '() '(one (assign a (const 1))) words) '()))

;;; The worked answer

;; An instruction is now ((text label ...) . procedure). The labels are no instructions
;; themselves, so they are not counted.
(define (make-instruction text) (list (list text)))
(define (instruction-text instruction) (caar instruction))
(define (instruction-labels instruction) (cdar instruction))

;; A label's entry has the instructions from there on, of which the first is the one that it
;; marks.
(define (make-label-entry name instructions)
  (if (pair? instructions)
      (set-cdr! (caar instructions) (cons name (instruction-labels (car instructions)))))
  (cons name instructions))

(define (show-instruction instruction)
  (for-each (lambda (label) (display label) (newline))
            (instruction-labels instruction))
  (display (instruction-text instruction))
  (newline))
