(version 5)

(exercise "5.13" "Registers that are found in the controller"
  (about "make-machine takes no list of registers. Each is allocated when the assembler first meets
          it.")
  (hints "Through which one procedure does the assembler get every register that an instruction
          names?")

  (open-design)
  (try (start (make-machine '() '((assign a (const 1))))) done)
  (given "5.2")
  (ask (make-machine operations controller))
  (changes make-new-machine)
  (define (result-of controller)
    "the register a, after {controller} has been run with 5 in n,"
    (let ((machine (make-machine (list (list '+ +)) controller)))
      (set-register-contents! machine 'n 5)
      (start machine)
      (get-register-contents machine 'a)))
  (expect (result-of '((assign a (reg n)))) 5)
  (expect (result-of '((assign b (op +) (reg n) (reg n))
                       (assign b (op +) (reg b) (const 1))
                       (assign a (reg b))))
          11)
  (expect (result-of '((save n) (restore a))) 5)
  (expect (result-of
            '((assign k (label end)) (assign a (reg n)) (goto (reg k)) (assign a (const 0)) end))
          5))

;;; The worked answer

(define (make-machine operations controller)
  (define machine (make-new-machine))
  ((machine 'install-operations) operations)
  ((machine 'install-instruction-sequence) (assemble controller machine))
  machine)

;; The assembler asks for every register through get-register, so that is the place to
;; allocate one. The price is that a misspelt name is no longer an error.
(define (get-register machine name)
  (if (not (memq name (machine 'register-names)))
      ((machine 'allocate-register) name))
  ((machine 'get-register) name))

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
          ((eq? message 'register-names) (map car registers))
          ((eq? message 'operations) operations)
          ((eq? message 'get-register) lookup-register)
          ((eq? message 'allocate-register) allocate-register)
          ((eq? message 'install-operations)
           (lambda (more) (set! operations (append operations more))))
          ((eq? message 'install-instruction-sequence) (lambda (new) (set! instructions new)))
          (else (error "a machine does not take the message" message)))))
