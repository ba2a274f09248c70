(version 5)

(exercise "5.18" "Tracing registers"
  (about "When a traced register is given a value, its name, its old contents and its new contents
          are printed. trace-register and untrace-register turn that on and off.")
  (hints "The text's make-register is given a name, and never uses it. Where is the old value still
          at hand?")

  (open-design)
  (try (let ((machine (make-machine '(a) '() '((assign a (const 1))))))
         (trace-register machine 'a)
         (start machine)))
  (given "5.2")
  (with "mining" "simulators")
  (changes make-register)
  (ask (trace-register machine name) (untrace-register machine name))
  (define (printed-by . switches)
    "the names and numbers that are printed when b goes from 11 to 22 and a from 33 to 44, after
     {switches} for b,"
    (let ((machine (machine-for '((assign b (const 22)) (assign a (const 44))))))
      (set-register-contents! machine 'b 11)
      (set-register-contents! machine 'a 33)
      (for-each (lambda (switch) ((theirs switch) machine 'b)) switches)
      (words-printed '(b 11 22 33 44) (lambda () (start machine)))))
  (expect (printed-by 'trace-register) '(b 11 22) in-any-order)
  (expect (printed-by) '())
  (expect (printed-by 'trace-register 'untrace-register) '()))

;;; The worked answer

;; The line is printed before the assignment, while the old value is still there.
(define (make-register name)
  (define held '*unassigned*)
  (define tracing? false)
  (define (hold! value)
    (if tracing?
        (begin (display (list name held '-> value))
               (newline)))
    (set! held value))
  (lambda (message)
    (cond ((eq? message 'get) held)
          ((eq? message 'set) hold!)
          ((eq? message 'trace-on) (set! tracing? true))
          ((eq? message 'trace-off) (set! tracing? false))
          (else (error "a register does not take the message" message)))))

(define (trace-register machine name) ((get-register machine name) 'trace-on))
(define (untrace-register machine name) ((get-register machine name) 'trace-off))
