(version 5)

(exercise "5.47" "Compiled code that calls interpreted procedures"
  (about "Let compiled code call interpreted procedures. The register compapp is set up below.")
  (hints "What does compound-apply expect to find on the stack, that a compiled procedure expects in
          a register?"
         "The three cases of target and linkage stay as they are. Only the jump differs: save
          continue, and go to compapp.")

  (given "5.5")
  (frame (add-registers! '(compapp))
         (set! eceval-controller (cons '(assign compapp (label compound-apply)) eceval-controller)))
  (changes compile-proc-appl)
  (try (compile-and-go '(define (f x) (g x)))))

;;; The worked answer

(add-registers! '(compapp))
(set! eceval-controller (cons '(assign compapp (label compound-apply)) eceval-controller))

;; continue is set up in the same way for both kinds of procedure, so the choice can wait
;; until the jump itself. compound-apply expects continue on the stack.
(define (jump-to-procedure)
  (define if-compound (make-label 'compound-branch))
  `((test (op compound-procedure?) (reg proc))
    (branch (label ,if-compound))
    (assign val (op compiled-procedure-entry) (reg proc))
    (goto (reg val))
    ,if-compound
    (save continue)
    (goto (reg compapp))))

(define (compile-proc-appl target linkage)
  (define jump (jump-to-procedure))
  (define (returning-to label . afterwards)
    (make-instruction-sequence '(proc)
                               all-regs
                               (append `((assign continue (label ,label))) jump afterwards)))
  (cond ((eq? linkage 'return)
         (if (not (eq? target 'val)) (error "a value is returned in val, and not in" target))
         (make-instruction-sequence '(proc continue) all-regs jump))
        ((eq? target 'val) (returning-to linkage))
        (else (let ((back (make-label 'proc-return)))
                (returning-to back back `(assign ,target (reg val)) `(goto (label ,linkage)))))))
