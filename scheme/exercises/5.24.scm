(version 5)

(exercise "5.24" "cond as a basic special form"
  (about "Give the controller a loop over the clauses of a cond, which does not use cond->if. Add
          the operations that you need. (show-code eceval-controller) lists the controller.")
  (hints "What must be on the stack when you go to ev-sequence? See how ev-begin gets there."
         "Keep the clauses that are left in unev. Save that and env around each predicate, and leave
          continue on the stack throughout.")

  (open-design)
  (try (interpret '(cond ((= 1 2) 'first) (else 'second))) second)
  (given "5.4")
  (with "mining" "evaluators")
  (frame (add-operations! '(cond-clauses cond-predicate cond-actions cond-else-clause? car cdr
                            null?))
         (insert-after! 'eval-dispatch '((test (op cond?) (reg exp)) (branch (label ev-cond))))
         (add-instructions! '(ev-cond <??>)))
  (define run-in
    (theirs '(lambda (program env) (fluid-let ((the-global-environment env)) (interpret program)))))
  (set! dispatcher 'eceval-controller)
  (form-by-any 'cond)
  (define (a-clause) `((show ,(one-of 'false 'x '((lambda (x) false) 0))) . ,(a-body '(x))))
  (define (rewrites?)
    "whether the controller uses cond->if"
    (mentions? eceval-controller 'cond->if))
  (for-any 15 ((program (among-variables `(cond ,@(list-of 0 3 (a-clause)) (else (show y) z)))))
    (expect (runs-rightly? program) #t))
  (expect (runs-like? '(begin (cond (false 1)) 2) 2) #t)
  (expect (rewrites?) #f))

;;; The worked answer

(add-operations! '(cond-clauses cond-predicate cond-actions cond-else-clause? car cdr null?))

(insert-after! 'eval-dispatch '((test (op cond?) (reg exp)) (branch (label ev-cond))))

;; continue stays on the stack, where ev-sequence expects it. So the last action is a tail
;; call.
(add-instructions! '(ev-cond
                       (save continue)
                       (assign unev (op cond-clauses) (reg exp))
                     ev-cond-loop
                       (test (op null?) (reg unev))
                       (branch (label ev-cond-no-clause))
                       (assign exp (op car) (reg unev))
                       (test (op cond-else-clause?) (reg exp))
                       (branch (label ev-cond-chosen))
                       (save unev)
                       (save env)
                       (assign exp (op cond-predicate) (reg exp))
                       (assign continue (label ev-cond-decide))
                       (goto (label eval-dispatch))
                     ev-cond-decide
                       (restore env)
                       (restore unev)
                       (test (op true?) (reg val))
                       (branch (label ev-cond-chosen))
                       (assign unev (op cdr) (reg unev))
                       (goto (label ev-cond-loop))
                     ev-cond-chosen
                       (assign exp (op car) (reg unev))
                       (assign unev (op cond-actions) (reg exp))
                       (goto (label ev-sequence))
                     ev-cond-no-clause
                       (assign val (const #f))
                       (restore continue)
                       (goto (reg continue))))
