(version 5)

(exercise "4.8" "Named let"
  (about "Make let->combination deal with both (let bindings body ...) and
          (let name bindings body ...). The name is bound only within the body. Your eval of
          exercise 4.6 calls this new version.")
  (hints "How can you tell the two forms apart? Which expressions must see the name, and which must
          not?"
         "Define the procedure inside a lambda of no parameters that gives it back. Apply the result
          to the first values from outside that lambda.")

  (try (eval '(let down ((n 3)) (if (= n 0) 0 (+ n (down (- n 1)))))
             the-global-environment)
       6)
  (continues "4.6")
  (ask (let->combination exp))
  (given "4.1")
  (with "mining" "evaluators")
  (derived-form let let->combination)
  (define (a-loop)
    `(let loop ((x ,(between 0 3)) (y ,(a-sum '(x z))))
       ,@(list-of 0 1 '(show x))
       (if (= x 0) y (loop (- x 1) ,(a-sum '(x y z))))))
  (for-any ((program (among-variables (a-loop))))
    (expect (runs-rightly? program) #t))
  (for-any ((names (some-of 1 3 '(x y z))) (program (a-let 'let names)))
    (expect (runs-rightly? program) #t))
  ;; The name is bound neither after the body nor in the first values.
  (expect (runs-rightly? '((lambda (f) (let f ((n 1)) n) (f 2)) list)) #t)
  (expect (runs-rightly? '((lambda (f) (let f ((n f)) n)) 5)) #t))

;;; The worked answer

(define (call-with-bindings procedure bindings)
  (cons procedure (map cadr bindings)))

(define (lambda-for bindings body) (make-lambda (map car bindings) body))

;; The definition is in a frame of its own. So the body can see the name, but the first values
;; and the rest of the program cannot.
(define (named-procedure name procedure)
  (list (make-lambda '() (list (list 'define name procedure) name))))

(define (let->combination exp)
  (if (symbol? (cadr exp))
      (let ((name (cadr exp)) (bindings (caddr exp)) (body (cdddr exp)))
        (call-with-bindings (named-procedure name (lambda-for bindings body)) bindings))
      (call-with-bindings (lambda-for (cadr exp) (cddr exp)) (cadr exp))))
