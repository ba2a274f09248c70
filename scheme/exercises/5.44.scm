(version 5)

(exercise "5.44" "Open coding when a name has been bound again"
  (about "Open-code a primitive only where its name has not been bound again. This builds on
          exercises 5.40 and 5.41. Copy your generators of exercise 5.38 here, and give them the
          compile-time environment.")
  (hints "What does find-variable say of + inside (lambda (+) ...), and what does it say outside?")

  (continues "5.41" "5.40")
  (frame (add-registers! '(arg1 arg2))
         (add-operations! '(= * - +)))
  (try (find-variable '+ '((+ a)))))

;;; The worked answer

(add-registers! '(arg1 arg2))
(add-operations! '(= * - +))
(define all-regs '(env proc val argl continue arg1 arg2))

;; The new part is the last test. If any lambda around the expression binds the name, it is
;; not the primitive.
(define (open-coded? exp scope)
  (and (pair? exp)
       (memq (operator exp) '(= * - +))
       (= (length (operands exp)) 2)
       (eq? (find-variable (operator exp) scope) 'not-found)))

(define (compile-open-coded exp target linkage scope)
  (define operate
    (assigning target '(arg1 arg2) (list 'op (operator exp)) '(reg arg1) '(reg arg2)))
  (end-with-linkage
   linkage
   (preserving '(env)
               (compile (car (operands exp)) 'arg1 'next scope)
               (preserving '(arg1) (compile (cadr (operands exp)) 'arg2 'next scope) operate))))

(define compile-as-before compile)

(define (compile exp target linkage scope)
  (if (open-coded? exp scope)
      (compile-open-coded exp target linkage scope)
      (compile-as-before exp target linkage scope)))

(run-code (compile '((lambda (+ a) (+ (* a a) a)) list 3) 'val 'next '())) ; => (9 3)
