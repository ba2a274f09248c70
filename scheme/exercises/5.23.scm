(version 5)

(exercise "5.23" "Derived expressions in the explicit-control evaluator"
  (about "Give the controller a case for cond and one for let. cond? and cond->if are among its
          operations already. (show-code eceval-controller) lists it.")
  (hints "Once exp has been rewritten, what is left to do? Does anything have to be saved?")

  (open-design)
  (try (interpret '(let ((x 2)) (cond ((= x 1) 'one) (else 'more)))) more)
  (given "5.4")
  (with "mining" "evaluators")
  (frame (define (let? exp) <??>)
         (define (let->combination exp) <??>)
         (add-operations! '(let? let->combination))
         ;; The tests and the branches go at the start of the dispatch.
         (insert-after! 'eval-dispatch '(<??>))
         ;; These are the places that they branch to. Each starts with its label.
         (add-instructions! '(<??>)))
  (define run-in
    (theirs '(lambda (program env) (fluid-let ((the-global-environment env)) (interpret program)))))
  (set! dispatcher 'eceval-controller)
  (form-by-any 'cond)
  (form-by-any 'let)
  (for ((program '(cond (true 1)) '(cond ((show false) 1) ((< 1 2) (show 2) 3) (else 4))
                 '(+ 1 (cond (false 1) (else 2))) '(cond (else (let ((x 1)) x)))))
    (expect (runs-rightly? program) #t))
  (for-any 10 ((names (some-of 0 3 '(x y z))) (program (a-let 'let names)))
    (expect (runs-rightly? program) #t)))

;;; The worked answer

(define (let? exp) (tagged-list? exp 'let))

(define (let->combination exp)
  (cons (make-lambda (map car (cadr exp)) (cddr exp))
        (map cadr (cadr exp))))

(add-operations! '(let? let->combination))

(insert-after! 'eval-dispatch
               '((test (op cond?) (reg exp))
                 (branch (label ev-cond))
                 (test (op let?) (reg exp))
                 (branch (label ev-let))))

;; The new expression takes the place of the old, with the same env and continue. So nothing
;; is saved.
(add-instructions! '(ev-cond
                       (assign exp (op cond->if) (reg exp))
                       (goto (label eval-dispatch))
                     ev-let
                       (assign exp (op let->combination) (reg exp))
                       (goto (label eval-dispatch))))
