(version 5)

(exercise "5.10" "A new syntax for instructions"
  (about "Give the instructions a new syntax, and say whether the syntax procedures are all that you
          must change. Those for inputs are here, and you may define any other again in the same
          way.")
  (hints "Is there any place, outside the syntax procedures, that takes an instruction apart with
          car?")

  (given "5.2")
  (changes register-exp? register-exp-reg constant-exp? constant-exp-value)
  (try (start (make-machine '(a) '() '(here (assign a (const 1)))))))

;;; The worked answer

;; A register is now just its name, and a number stands for itself.
(define (register-exp? exp) (symbol? exp))
(define (register-exp-reg exp) exp)
(define (constant-exp? exp) (or (number? exp) (tagged-list? exp 'const)))
(define (constant-exp-value exp) (if (number? exp) exp (cadr exp)))

(define machine
  (make-machine '(a b) (list (list '+ +)) '((assign a 2) (assign b (op +) a 3))))

(start machine)
(get-register-contents machine 'b) ; => 5

;; That needed only syntax procedures. But not every change would. make-execution-procedure
;; finds the kind of an instruction with car, and extract-labels takes any symbol for a label.
;; To write (b <- a), those two kinds of test would first need predicates of their own.
