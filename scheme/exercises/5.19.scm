(version 5)

(exercise "5.19" "Breakpoints"
  (about "Write set-breakpoint, proceed-machine, cancel-breakpoint and cancel-all-breakpoints.")
  (hints "What does the machine need, in order to find the nth instruction after a label? Who has
          that during the assembly?"
         "To stop, just leave the loop in execute: pc still says where to go on. To proceed, do one
          instruction without looking for a breakpoint.")

  (given "5.1")
  (changes assemble make-new-machine)
  (try (show-code gcd-controller)))

;;; The worked answer

;; The machine now keeps the table of labels.
(define (assemble controller machine)
  (extract-labels controller
                  (lambda (instructions labels)
                    (update-insts! instructions labels machine)
                    ((machine 'install-labels) labels)
                    (note-program! machine controller instructions)
                    instructions)))

;; A breakpoint is (instruction label n). Stopping leaves pc at that instruction, so
;; proceeding must do it before it looks for breakpoints again.
(define (make-new-machine)
  (define stack (make-stack))
  (define pc (make-register 'pc))
  (define registers (list (list 'pc pc) (list 'flag (make-register 'flag))))
  (define operations
    (list (list 'initialize-stack (lambda () (stack 'initialize)))
          (list 'print-stack-statistics (lambda () (stack 'print-statistics)))))
  (define instructions '())
  (define labels '())
  (define breakpoints '())
  (define (set-breakpoint label n)
    (define instruction (list-ref (lookup-label labels label) (- n 1)))
    (set! breakpoints (cons (list instruction label n) breakpoints)))
  (define (cancel-breakpoint label n)
    (set! breakpoints
          (filter (lambda (it) (not (equal? (cdr it) (list label n)))) breakpoints)))
  (define (proceed)
    ((instruction-execution-proc (car (get-contents pc))))
    (execute))
  (define (allocate-register name)
    (if (assq name registers) (error "the machine already has the register" name))
    (set! registers (cons (list name (make-register name)) registers))
    'register-allocated)
  (define (lookup-register name)
    (cadr (or (assq name registers) (error "the machine has no register" name))))
  (define (execute)
    (define left (get-contents pc))
    (cond ((null? left) 'done)
          ((assq (car left) breakpoints)
           (display (cons 'breakpoint (cdr (assq (car left) breakpoints))))
           (newline)
           'stopped)
          (else (proceed))))
  (lambda (message)
    (cond ((eq? message 'start) (set-contents! pc instructions) (execute))
          ((eq? message 'proceed) (if (null? (get-contents pc)) 'done (proceed)))
          ((eq? message 'install-labels) (lambda (new) (set! labels new)))
          ((eq? message 'set-breakpoint) set-breakpoint)
          ((eq? message 'cancel-breakpoint) cancel-breakpoint)
          ((eq? message 'cancel-all-breakpoints) (set! breakpoints '()))
          ((eq? message 'stack) stack)
          ((eq? message 'operations) operations)
          ((eq? message 'get-register) lookup-register)
          ((eq? message 'allocate-register) allocate-register)
          ((eq? message 'install-operations)
           (lambda (more) (set! operations (append operations more))))
          ((eq? message 'install-instruction-sequence) (lambda (new) (set! instructions new)))
          (else (error "a machine does not take the message" message)))))

(define (set-breakpoint machine label n) ((machine 'set-breakpoint) label n))
(define (proceed-machine machine) (machine 'proceed))
(define (cancel-breakpoint machine label n) ((machine 'cancel-breakpoint) label n))
(define (cancel-all-breakpoints machine) (machine 'cancel-all-breakpoints))
