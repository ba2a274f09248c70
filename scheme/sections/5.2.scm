;;; Section 5.2: the simulator of register machines, with the statistics of its stack.

(define (make-machine register-names operations controller)
  (define machine (make-new-machine))
  (for-each (machine 'allocate-register) register-names)
  ((machine 'install-operations) operations)
  ((machine 'install-instruction-sequence) (assemble controller machine))
  machine)

(define (start machine) (machine 'start))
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
    (case message
      ((get) held)
      ((set) hold!)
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
    (set! deepest (max depth deepest)))
  (define (pop!)
    (when (null? items) (error "restore found the stack empty"))
    (set! depth (- depth 1))
    (let ((top (car items)))
      (set! items (cdr items))
      top))
  (lambda (message)
    (case message
      ((push) push!)
      ((pop) (pop!))
      ((initialize) (set! items '()) (set! depth 0) (set! deepest 0) (set! pushes 0) 'done)
      ((print-statistics) (newline) (display `(total-pushes = ,pushes maximum-depth = ,deepest)))
      (else (error "a stack does not take the message" message)))))

(define (push stack value) ((stack 'push) value))
(define (pop stack) (stack 'pop))

;; The register pc holds the instructions that are still to be done.
(define (make-new-machine)
  (define stack (make-stack))
  (define pc (make-register 'pc))
  (define registers `((pc ,pc) (flag ,(make-register 'flag))))
  (define operations
    `((initialize-stack ,(lambda () (stack 'initialize)))
      (print-stack-statistics ,(lambda () (stack 'print-statistics)))))
  (define instructions '())
  (define (allocate-register name)
    (when (assq name registers) (error "the machine already has the register" name))
    (set! registers (cons (list name (make-register name)) registers))
    'register-allocated)
  (define (lookup-register name)
    (second (or (assq name registers) (error "the machine has no register" name))))
  (define (execute)
    (do ((left (get-contents pc) (get-contents pc)))
        ((null? left) 'done)
      ((instruction-execution-proc (car left)))))
  (lambda (message)
    (case message
      ((start) (set-contents! pc instructions) (execute))
      ((stack) stack)
      ((operations) operations)
      ((get-register) lookup-register)
      ((allocate-register) allocate-register)
      ((install-operations) (lambda (more) (set! operations (append operations more))))
      ((install-instruction-sequence) (lambda (new) (set! instructions new)))
      (else (error "a machine does not take the message" message)))))

;;; The assembler. An instruction is (text . procedure), and a label's entry is (name . instructions).

(define (assemble controller machine)
  (extract-labels controller
                  (lambda (instructions labels)
                    (update-insts! instructions labels machine)
                    instructions)))

(define (extract-labels controller receive)
  (let gather ((left (reverse controller)) (instructions '()) (labels '()))
    (cond ((null? left) (receive instructions labels))
          ((symbol? (car left))
           (gather (cdr left) instructions (cons (make-label-entry (car left) instructions) labels)))
          (else (gather (cdr left) (cons (make-instruction (car left)) instructions) labels)))))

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
  (case (car text)
    ((assign) (make-assign text machine labels operations pc))
    ((test) (make-test text machine labels operations flag pc))
    ((branch) (make-branch text machine labels flag pc))
    ((goto) (make-goto text machine labels pc))
    ((save) (make-save text machine stack pc))
    ((restore) (make-restore text machine stack pc))
    ((perform) (make-perform text machine labels operations pc))
    (else (malformed-instruction text))))

(define (malformed-instruction text) (error "the assembler cannot understand" text))
(define (advance-pc pc) (set-contents! pc (cdr (get-contents pc))))

(define ((storing compute register pc))
  (set-contents! register (compute))
  (advance-pc pc))

;; (assign name (op operation) input ...), or (assign name input)
(define (assign-reg-name text) (second text))
(define (assign-value-exp text) (cddr text))
(define (make-assign text machine labels operations pc)
  (define source (assign-value-exp text))
  (storing (if (operation-exp? source)
               (make-operation-exp source machine labels operations)
               (make-primitive-exp (car source) machine labels))
           (get-register machine (assign-reg-name text))
           pc))

;; (test (op operation) input ...)
(define (test-condition text) (cdr text))
(define (make-test text machine labels operations flag pc)
  (unless (operation-exp? (test-condition text)) (malformed-instruction text))
  (storing (make-operation-exp (test-condition text) machine labels operations) flag pc))

;; (perform (op operation) input ...)
(define (perform-action text) (cdr text))
(define (make-perform text machine labels operations pc)
  (unless (operation-exp? (perform-action text)) (malformed-instruction text))
  (define act (make-operation-exp (perform-action text) machine labels operations))
  (lambda () (act) (advance-pc pc)))

;; (branch (label name))
(define (branch-dest text) (second text))
(define (make-branch text machine labels flag pc)
  (unless (label-exp? (branch-dest text)) (malformed-instruction text))
  (define there (lookup-label labels (label-exp-label (branch-dest text))))
  (lambda () (if (get-contents flag) (set-contents! pc there) (advance-pc pc))))

;; (goto (label name)), or (goto (reg name))
(define (goto-dest text) (second text))
(define (make-goto text machine labels pc)
  (when (constant-exp? (goto-dest text)) (malformed-instruction text))
  (define where (make-primitive-exp (goto-dest text) machine labels))
  (lambda () (set-contents! pc (where))))

;; (save name), and (restore name)
(define (stack-inst-reg-name text) (second text))
(define (make-save text machine stack pc)
  (define register (get-register machine (stack-inst-reg-name text)))
  (lambda () (push stack (get-contents register)) (advance-pc pc)))
(define (make-restore text machine stack pc)
  (storing (lambda () (pop stack)) (get-register machine (stack-inst-reg-name text)) pc))

;; An input is (reg name), (const value) or (label name).
(define (register-exp? exp) (tagged-list? exp 'reg))
(define (register-exp-reg exp) (second exp))
(define (constant-exp? exp) (tagged-list? exp 'const))
(define (constant-exp-value exp) (second exp))
(define (label-exp? exp) (tagged-list? exp 'label))
(define (label-exp-label exp) (second exp))

(define (make-primitive-exp exp machine labels)
  (define ((always value)) value)
  (cond ((register-exp? exp)
         (let ((register (get-register machine (register-exp-reg exp))))
           (lambda () (get-contents register))))
        ((constant-exp? exp) (always (constant-exp-value exp)))
        ((label-exp? exp) (always (lookup-label labels (label-exp-label exp))))
        (else (malformed-instruction exp))))

;; ((op operation) input ...)
(define (operation-exp? exp) (and (pair? exp) (tagged-list? (car exp) 'op)))
(define (operation-exp-op exp) (second (car exp)))
(define (operation-exp-operands exp) (cdr exp))

;; Your own apply may be an evaluator's.
(define predefined-apply (access apply system-global-environment))

(define (make-operation-exp exp machine labels operations)
  (define operation (lookup-prim (operation-exp-op exp) operations))
  (define inputs
    (map (lambda (input) (make-primitive-exp input machine labels)) (operation-exp-operands exp)))
  (lambda () (predefined-apply operation (map (lambda (input) (input)) inputs))))

(define (lookup-prim name operations)
  (second (or (assq name operations) (error "the machine has no operation" name))))
