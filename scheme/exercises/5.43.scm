(version 5)

(exercise "5.43" "Scanning out definitions before compiling"
  (about "Scan the definitions out of each procedure's body before it is compiled, as in exercise
          4.16. The compiler has no let.")
  (hints "Where does the compiler get hold of a procedure's body? What did the let of exercise 4.16
          stand for?")

  (given "5.5")
  (changes compile-lambda-body)
  (try (show-code (compile '(lambda () (define x 1) x) 'val 'next))))

;;; The worked answer

;; The names become the parameters of a new lambda, so the compiler knows every variable of
;; every frame. A body with no definitions stays as it is, which also ends the recursion.
(define (scan-out-defines body)
  (define names (map definition-variable (filter definition? body)))
  (define (without-define exp)
    (if (definition? exp)
        (list 'set! (definition-variable exp) (definition-value exp))
        exp))
  (if (null? names)
      body
      (list (cons (make-lambda names (map without-define body))
                  (map (lambda (name) ''*unassigned*) names)))))

(define (compile-lambda-body exp entry)
  (append-instruction-sequences
   entry
   (assigning 'env '(proc) '(op compiled-procedure-env) '(reg proc))
   (assigning 'env
              '(env argl)
              '(op extend-environment)
              `(const ,(lambda-parameters exp))
              '(reg argl)
              '(reg env))
   (compile-sequence (scan-out-defines (lambda-body exp)) 'val 'return)))

(define code (compile '((lambda () (define (f) (g)) (define (g) 2) (f))) 'val 'next))

(run-code code) ; => 2
