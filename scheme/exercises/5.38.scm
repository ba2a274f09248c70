(version 5)

(exercise "5.38" "Open-coded primitives"
  (about "Write spread-arguments and the code generators for =, *, - and +, and have compile use
          them. Compare the code for factorial. Then let + and * take any number of operands.")
  (hints "While the second operand is computed, where is the value of the first? What may overwrite
          it?"
         "Preserve arg1 around the second operand, and env around the first. A called procedure may
          use the new registers too, so all-regs must list them.")

  (given "5.5")
  (frame (add-registers! '(arg1 arg2))
         (add-operations! '(= * - +)))
  (changes all-regs compile)
  (try (show-code (compile '(+ a 1) 'val 'next))))

;;; The worked answer

(define factorial '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n))))
(define (size exp) (length (filter pair? (statements (compile exp 'val 'next)))))

(size factorial) ; => 62

(add-registers! '(arg1 arg2))
(add-operations! '(= * - +))

;; A procedure that is called may change the new registers too.
(define all-regs '(env proc val argl continue arg1 arg2))

;; It also takes the code that uses the two values. Only then can preserving see that arg1 is
;; needed after the second operand.
(define (spread-arguments exps use)
  (preserving '(env)
              (compile (car exps) 'arg1 'next)
              (preserving '(arg1) (compile (cadr exps) 'arg2 'next) use)))

(define (compile-open-coded exp target linkage)
  (let ((name (operator exp)) (exps (operands exp)))
    (if (> (length exps) 2)
        ;; Part d: (+ a b c) is (+ (+ a b) c).
        (compile (cons name (cons (list name (car exps) (cadr exps)) (cddr exps))) target linkage)
        (end-with-linkage
         linkage
         (spread-arguments exps
                           (assigning target
                                      '(arg1 arg2)
                                      (list 'op name)
                                      '(reg arg1)
                                      '(reg arg2)))))))

;; With other numbers of operands, it stays an ordinary call.
(define (open-coded? exp)
  (and (pair? exp)
       (cond ((memq (operator exp) '(+ *)) (>= (length (operands exp)) 2))
             ((memq (operator exp) '(= -)) (= (length (operands exp)) 2))
             (else false))))

(define (compile exp target linkage)
  (cond ((variable? exp) (compile-variable exp target linkage))
        ((self-evaluating? exp) (compile-self-evaluating exp target linkage))
        ((if? exp) (compile-if exp target linkage))
        ((cond? exp) (compile (cond->if exp) target linkage))
        ((quoted? exp) (compile-quoted exp target linkage))
        ((lambda? exp) (compile-lambda exp target linkage))
        ((begin? exp) (compile-sequence (begin-actions exp) target linkage))
        ((definition? exp) (compile-definition exp target linkage))
        ((assignment? exp) (compile-assignment exp target linkage))
        ((open-coded? exp) (compile-open-coded exp target linkage))
        ((application? exp) (compile-application exp target linkage))
        (else (error "this is no kind of expression:" exp))))

;; Part c. The code is about half as long. Only the call of factorial itself still looks up a
;; procedure, builds a list of arguments and tests for a primitive.
(size factorial) ; => 33

(run-code (compile factorial 'val 'next))
(run-code (compile '(+ 1 (factorial 3) (* 2 (factorial 4) 2)) 'val 'next)) ; => 103
