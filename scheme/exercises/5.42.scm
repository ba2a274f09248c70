(version 5)

(exercise "5.42" "Compiling variables to lexical addresses"
  (about "Write compile-variable and compile-assignment again, so that they use lexical addresses
          where they can. This builds on exercises 5.39 to 5.41.")
  (hints "When is find-variable called: as the program is compiled, or as it runs? What does the
          code then need to hold?"
         "Put the address in the instruction as a constant. Mind the order of the arguments of
          lexical-address-set!.")

  (continues "5.39" "5.41" "5.40")
  (frame (add-operations! '(lexical-address-lookup lexical-address-set!)))
  (try (find-variable 'x '((y) (x)))))

;;; The worked answer

(add-operations! '(lexical-address-lookup lexical-address-set!))

;; The search is made now, once. The code holds only its result.
(define (compile-variable exp target linkage scope)
  (let ((address (find-variable exp scope)))
    (end-with-linkage
     linkage
     (if (eq? address 'not-found)
         (assigning target '(env) '(op lookup-variable-value) (list 'const exp) '(reg env))
         (assigning target '(env) '(op lexical-address-lookup) (list 'const address) '(reg env))))))

(define (compile-assignment exp target linkage scope)
  (define variable (assignment-variable exp))
  (define address (find-variable variable scope))
  (define set-at-address
    (code-that '(env val)
               (list target)
               `(perform (op lexical-address-set!) (const ,address) (reg env) (reg val))
               `(assign ,target (const ok))))
  (if (eq? address 'not-found)
      (compile-binding 'set-variable-value! variable (assignment-value exp) target linkage scope)
      (end-with-linkage
       linkage
       (preserving '(env) (compile (assignment-value exp) 'val 'next scope) set-at-address))))

;; An internal define would move the other values of its frame, and spoil their addresses.
;; Exercise 5.43 gets rid of those.
(define example '(((lambda (x y) (lambda (y) (set! x (* x y)) (list x y))) 3 4) 5))

(run-code (compile example 'val 'next '())) ; => (15 5)
