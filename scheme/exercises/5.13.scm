(version 4)

(exercise "5.13" "Registers that are found in the controller"
  (about "make-machine takes no list of registers. Each is allocated when the assembler first meets it.")
  (open-design)
  (try (start (make-machine '() '((assign a (const 1))))) done)
  (reads)
  (edits "5.2")
  (frame (define (make-machine operations controller) <??>))
  (define (result-of controller)
    "running {controller} with 5 in n, and looking at the register a"
    (let ((machine (make-machine (list (list '+ +)) controller)))
      (set-register-contents! machine 'n 5)
      (start machine)
      (get-register-contents machine 'a)))
  (expect (result-of '((assign a (reg n)))) 5)
  (expect (result-of '((assign b (op +) (reg n) (reg n)) (assign b (op +) (reg b) (const 1)) (assign a (reg b)))) 11)
  (expect (result-of '((save n) (restore a))) 5)
  (expect (result-of '((assign k (label end)) (assign a (reg n)) (goto (reg k)) (assign a (const 0)) end)) 5))
