(version 5)

(exercise "5.9" "No operations on labels"
  (about "An operation may take registers and constants. Make the assembler signal an error if it is
          given a label.")
  (hints "Which procedure turns the inputs of an operation into procedures? Why can the test not go
          in make-primitive-exp?")

  (try (make-machine '(a) (list (list 'list list)) '((assign a (op list) (const 1)))))
  (given "5.2")
  (with "mining" "simulators")
  (changes make-operation-exp)
  (define (operating-on inputs) `(here (assign b (const 2)) (assign a (op list) . ,inputs)))
  (define (is-begun?)
    "whether the assembler has been changed"
    (define (refuses? form)
      (and (is-named? (name-defined form) "operation-exp") (mentions? form 'error)))
    (or (is-refused? (operating-on '((label here))))
        (any refuses? (definitions-in (written)))
        (lacking "nothing signals an error for the input of an operation yet")))
  (expect (is-begun?) #t)
  (guess "keep the rest of the simulator as the book has it"
    (expect (a-after (counting-to 3)) 3))
  (expect (a-after (operating-on '((reg b) (const 1)))) '(2 1))
  (for-any 20 ((inputs (list-of 1 3 (one-of '(const 1) '(label here) '(reg b))))
               (controller (operating-on inputs)))
    (expect (is-refused? controller) (and (member '(label here) inputs) #t)))
  (expect (a-after '((assign b (label end)) (assign a (const 1)) (goto (reg b))
                       (assign a (const 2)) end))
          1))

;;; The worked answer

;; The test belongs here, and not in make-primitive-exp, because a plain assign must still
;; take a label. The error comes during the assembly, before the machine is started.
(define (make-operation-exp exp machine labels operations)
  (define (make-input input)
    (if (label-exp? input)
        (error "an operation cannot take a label:" exp)
        (make-primitive-exp input machine labels)))
  (let ((operation (lookup-prim (operation-exp-op exp) operations))
        (inputs (map make-input (operation-exp-operands exp))))
    (lambda () (apply operation (map (lambda (input) (input)) inputs)))))
