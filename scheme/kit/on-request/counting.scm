;;; Counting what a program does. Each macro takes the name of a procedure and an expression, and
;;; watches the calls of that procedure while the expression is evaluated.

(define-syntax-rule (calls-of name expression)
  (let ((calls 0) (plain name))
    (fluid-let ((name (lambda arguments
                        (permanent-set! calls (+ calls 1))
                        (apply plain arguments))))
      expression)
    calls))

;; The most calls that are in progress at once. A tail call counts as one more.
(define-syntax-rule (depth-of name expression)
  (let ((depth 0) (deepest 0) (plain name))
    (fluid-let ((name (lambda arguments
                        (set! depth (+ depth 1))
                        (set! deepest (max deepest depth))
                        (let ((value (apply plain arguments)))
                          (set! depth (- depth 1))
                          value))))
      expression)
    deepest))

;; The value of the expression, or the symbol never if it is still calling after 10,000 calls.
(define-syntax-rule (value-or-never name expression)
  (call/cc
   (lambda (give-up)
     (let ((calls 0) (plain name))
       (fluid-let ((name (lambda arguments
                           (set! calls (+ calls 1))
                           (if (> calls 10000) (give-up 'never) (apply plain arguments)))))
         expression)))))

;; The value of the expression, or the symbol error.
(define-syntax-rule (value-or-error expression)
  (guard (problem (#t 'error)) expression))

;; The numbers and the words that the expression prints.
(define-syntax-rule (printed-by expression)
  (map (lambda (word) (or (string->number word) (string->symbol word)))
       (string-split (with-output-to-string (lambda () expression)))))
