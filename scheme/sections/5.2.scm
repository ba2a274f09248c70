;;; Section 5.2: the simulator of register machines, with the statistics of its stack.
;;;
;;; while-running, note-program! and note-stack-depth! are predefined. They change no value. They
;;; let the report of an error show the instruction and the registers, they stop an endless
;;; recursion, and they make (trace-machine machine) work.

(define (make-machine register-names operations controller)
  (define machine (make-new-machine))
  (for-each (machine 'allocate-register) register-names)
  ((machine 'install-operations) operations)
  ((machine 'install-instruction-sequence) (assemble controller machine))
  machine)

(define (start machine) (while-running machine (lambda () (machine 'start))))
(define (get-register machine name) ((machine 'get-register) name))
(define (get-register-contents machine name) (get-contents (get-register machine name)))
(define (set-register-contents! machine name value)
  (set-contents! (get-register machine name) value)
  'done)

;;; The parts of a machine. Each takes messages.

(define (make-register name)
  (define held '*unassigned*)
  (define (hold! value) (set! held value))
  (lambda (message)
    (cond ((eq? message 'get) held)
          ((eq? message 'set) hold!)
          (else (error "a register does not take the message" message)))))

(define (get-contents register) (register 'get))
(define (set-contents! register value) ((register 'set) value))

(define (make-stack)
  (define items '())
  (define depth 0)
  (define deepest 0)
  (define pushes 0)
  (define (push! item)
    (set! items (cons item items))
    (set! pushes (+ pushes 1))
    (set! depth (+ depth 1))
    (set! deepest (max depth deepest))
    (note-stack-depth! depth))
  (define (pop!)
    (if (null? items) (error "restore found the stack empty"))
    (set! depth (- depth 1))
    (note-stack-depth! depth)
    (let ((top (car items)))
      (set! items (cdr items))
      top))
  (define (initialize!)
    (set! items '())
    (set! depth 0)
    (set! deepest 0)
    (set! pushes 0)
    'done)
  (define (print-statistics)
    (newline)
    (display (list 'total-pushes '= pushes 'maximum-depth '= deepest)))
  (lambda (message)
    (cond ((eq? message 'push) push!)
          ((eq? message 'pop) (pop!))
          ((eq? message 'initialize) (initialize!))
          ((eq? message 'statistics) (list pushes deepest))
          ((eq? message 'print-statistics) (print-statistics))
          (else (error "a stack does not take the message" message)))))

(define (push stack value) ((stack 'push) value))
(define (pop stack) (stack 'pop))

;; The register pc holds the instructions that are still to be done.
(define (make-new-machine)
  (define stack (make-stack))
  (define pc (make-register 'pc))
  (define registers (list (list 'pc pc) (list 'flag (make-register 'flag))))
  (define operations
    (list (list 'initialize-stack (lambda () (stack 'initialize)))
          (list 'print-stack-statistics (lambda () (stack 'print-statistics)))))
  (define instructions '())
  (define (allocate-register name)
    (if (assq name registers) (error "the machine already has the register" name))
    (set! registers (cons (list name (make-register name)) registers))
    'register-allocated)
  (define (lookup-register name)
    (cadr (or (assq name registers) (error "the machine has no register" name))))
  (define (execute)
    (define left (get-contents pc))
    (cond ((pair? left)
           ((instruction-execution-proc (car left)))
           (execute))
          (else 'done)))
  (lambda (message)
    (cond ((eq? message 'start) (set-contents! pc instructions) (execute))
          ((eq? message 'stack) stack)
          ((eq? message 'operations) operations)
          ((eq? message 'get-register) lookup-register)
          ((eq? message 'allocate-register) allocate-register)
          ((eq? message 'install-operations)
           (lambda (more) (set! operations (append operations more))))
          ((eq? message 'install-instruction-sequence) (lambda (new) (set! instructions new)))
          (else (error "a machine does not take the message" message)))))

;;; The assembler. An instruction is (text . procedure), and a label's entry is
;;; (name . instructions).

(define (assemble controller machine)
  (extract-labels controller
                  (lambda (instructions labels)
                    (update-insts! instructions labels machine)
                    (note-program! machine controller instructions)
                    instructions)))

(define (extract-labels controller receive)
  (define (gather left instructions labels)
    (cond ((null? left) (receive instructions labels))
          ((symbol? (car left))
           (gather (cdr left)
                   instructions
                   (cons (make-label-entry (car left) instructions) labels)))
          (else (gather (cdr left) (cons (make-instruction (car left)) instructions) labels))))
  (gather (reverse controller) '() '()))

(define (update-insts! instructions labels machine)
  (define (complete! instruction)
    (set-instruction-execution-proc!
     instruction
     (make-execution-procedure (instruction-text instruction) labels machine
                               (get-register machine 'pc) (get-register machine 'flag)
                               (machine 'stack) (machine 'operations))))
  (for-each complete! instructions))

(define (make-instruction text) (list text))
(define (instruction-text instruction) (car instruction))
(define (instruction-execution-proc instruction) (cdr instruction))
(define (set-instruction-execution-proc! instruction procedure) (set-cdr! instruction procedure))

(define (make-label-entry name instructions) (cons name instructions))
(define (lookup-label labels name)
  (cdr (or (assq name labels) (error "the controller has no label" name))))

;;; Execution procedures

(define (make-execution-procedure text labels machine pc flag stack operations)
  (cond ((not (and (list? text) (> (length text) 1))) (malformed-instruction text))
        ((eq? (car text) 'assign) (make-assign text machine labels operations pc))
        ((eq? (car text) 'test) (make-test text machine labels operations flag pc))
        ((eq? (car text) 'branch) (make-branch text machine labels flag pc))
        ((eq? (car text) 'goto) (make-goto text machine labels pc))
        ((eq? (car text) 'save) (make-save text machine stack pc))
        ((eq? (car text) 'restore) (make-restore text machine stack pc))
        ((eq? (car text) 'perform) (make-perform text machine labels operations pc))
        (else (malformed-instruction text))))

(define how-instructions-are-written
  '((assign "(assign name input), or (assign name (op operation) input ...)")
    (test "(test (op operation) input ...)")
    (perform "(perform (op operation) input ...)")
    (branch "(branch (label name))")
    (goto "(goto (label name)), or (goto (reg name))")
    (save "(save name)")
    (restore "(restore name)")))

(define (malformed-instruction text)
  (define entry (and (pair? text) (assq (car text) how-instructions-are-written)))
  (error
    (string "the assembler cannot understand " text ". "
            (if entry
                (string "Write it as " (cadr entry))
                "An instruction starts with assign, test, branch, goto, save, restore or perform")
            (if (and entry (memq (car entry) '(assign test perform)))
                ", where an input is (reg name), (const value) or (label name)"
                ""))))

;; An instruction is refused as a whole if one of its parts is not as it should be.
(define (insist is-well-formed text)
  (if (not is-well-formed) (malformed-instruction text)))

(define (advance-pc pc) (set-contents! pc (cdr (get-contents pc))))

;; The execution procedure that puts what compute gives in a register.
(define (storing compute register pc)
  (lambda ()
    (set-contents! register (compute))
    (advance-pc pc)))

;; (assign name (op operation) input ...), or (assign name input)
(define (assign-reg-name text) (cadr text))
(define (assign-value-exp text) (cddr text))
(define (make-assign text machine labels operations pc)
  (define source (assign-value-exp text))
  (insist (or (well-formed-operation? source) (and (= (length source) 1) (input-exp? (car source))))
          text)
  (storing (if (operation-exp? source)
               (make-operation-exp source machine labels operations)
               (make-primitive-exp (car source) machine labels))
           (get-register machine (assign-reg-name text))
           pc))

;; (test (op operation) input ...)
(define (test-condition text) (cdr text))
(define (make-test text machine labels operations flag pc)
  (insist (well-formed-operation? (test-condition text)) text)
  (storing (make-operation-exp (test-condition text) machine labels operations) flag pc))

;; (perform (op operation) input ...)
(define (perform-action text) (cdr text))
(define (make-perform text machine labels operations pc)
  (insist (well-formed-operation? (perform-action text)) text)
  (let ((act (make-operation-exp (perform-action text) machine labels operations)))
    (lambda () (act) (advance-pc pc))))

;; (branch (label name))
(define (branch-dest text) (cadr text))
(define (make-branch text machine labels flag pc)
  (insist (label-exp? (branch-dest text)) text)
  (let ((there (lookup-label labels (label-exp-label (branch-dest text)))))
    (lambda () (if (get-contents flag) (set-contents! pc there) (advance-pc pc)))))

;; (goto (label name)), or (goto (reg name))
(define (goto-dest text) (cadr text))
(define (make-goto text machine labels pc)
  (insist (or (label-exp? (goto-dest text)) (register-exp? (goto-dest text))) text)
  (let ((where (make-primitive-exp (goto-dest text) machine labels)))
    (lambda ()
      (define place (where))
      (if (or (null? place) (and (pair? place) (pair? (car place))))
          (set-contents! pc place)
          (error "goto needs a label. Does each save have its restore? It got" place)))))

;; (save name), and (restore name)
(define (stack-inst-reg-name text) (cadr text))
(define (make-save text machine stack pc)
  (insist (symbol? (stack-inst-reg-name text)) text)
  (let ((register (get-register machine (stack-inst-reg-name text))))
    (lambda () (push stack (get-contents register)) (advance-pc pc))))
(define (make-restore text machine stack pc)
  (insist (symbol? (stack-inst-reg-name text)) text)
  (storing (lambda () (pop stack)) (get-register machine (stack-inst-reg-name text)) pc))

;; An input is (reg name), (const value) or (label name).
(define (register-exp? exp) (tagged-list? exp 'reg))
(define (register-exp-reg exp) (cadr exp))
(define (constant-exp? exp) (tagged-list? exp 'const))
(define (constant-exp-value exp) (cadr exp))
(define (label-exp? exp) (tagged-list? exp 'label))
(define (label-exp-label exp) (cadr exp))
(define (input-exp? exp) (or (register-exp? exp) (constant-exp? exp) (label-exp? exp)))

(define (make-primitive-exp exp machine labels)
  (define (always value) (lambda () value))
  (cond ((register-exp? exp)
         (let ((register (get-register machine (register-exp-reg exp))))
           (lambda () (get-contents register))))
        ((constant-exp? exp) (always (constant-exp-value exp)))
        ((label-exp? exp) (always (lookup-label labels (label-exp-label exp))))
        (else (malformed-instruction exp))))

;; ((op operation) input ...)
(define (operation-exp? exp) (and (pair? exp) (tagged-list? (car exp) 'op)))
(define (operation-exp-op exp) (cadar exp))
(define (operation-exp-operands exp) (cdr exp))
(define (well-formed-operation? exp)
  (and (operation-exp? exp) (not (memq false (map input-exp? (operation-exp-operands exp))))))

(define (make-operation-exp exp machine labels operations)
  (define operation (lookup-prim (operation-exp-op exp) operations))
  (define inputs
    (map (lambda (input) (make-primitive-exp input machine labels)) (operation-exp-operands exp)))
  (lambda () (predefined-apply operation (map (lambda (input) (input)) inputs))))

(define (lookup-prim name operations)
  (cadr (or (assq name operations) (error "the machine has no operation" name))))
