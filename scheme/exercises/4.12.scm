(version 5)

(exercise "4.12" "One way to walk an environment"
  (about "Write the three operations in terms of procedures of your own, which go along a frame and
          along an environment. Work from the book's versions, each of which has its own loops.")
  (hints "Set the book's three procedures side by side. Where do they differ?"
         "They differ only in what they do when the variable is found, and when it is not. Pass
          those two actions as procedures.")

  (try (eval '((lambda (x) (set! x (+ x 1)) x) 1) (setup-environment)) 2)
  (given "4.1")
  (with "mining" "environments")
  (ask (lookup-variable-value variable env)
       (set-variable-value! variable value env)
       (define-variable! variable value env))
  (define operations '(lookup-variable-value set-variable-value! define-variable!))
  (define selectors
    '(first-frame enclosing-environment the-empty-environment frame-variables frame-values))

  ;; The text's own operations each have a loop inside, and share only the selectors.
  (define (shares-a-walk?)
    "whether looking up and setting share a procedure of yours that goes along a frame"
    (let* ((all (definitions-in (written)))
           (helpers (lambda (name) (needed-by name all)))
           (is-elsewhere? (lambda (name) (not (or (definition-of name all) (memq name selectors)))))
           (is-a-walk? (lambda (form)
                         (any (lambda (word) (mentions? form word))
                              '(eq? eqv? equal? assq assv assoc)))))
      (or (not (definition-of (first operations) all))
          (any (lambda (name)
                 (and (is-elsewhere? name) (mentions? (helpers (first operations)) name)))
               (defined))
          (any (lambda (form) (and (memq form (helpers (second operations))) (is-a-walk? form)))
               (helpers (first operations))))))

  (guess "keep the book's extend-environment and lookup-variable-value, and put in the file all that
          they need"
    (expect (lookup-variable-value 'a (extend-environment '(a) '(1) the-empty-environment)) 1))
  (for-any 80 ((frames (some-frames)) (changes (some-changes frames)))
    (expect (after-changes frames changes) (model-sights (fold model-change frames changes))))
  (expect (leaves-the-parameters? "defining a variable" (lambda (env) (define-variable! 'd 4 env)))
          #t)
  (expect (setting-is-refused?) #t)
  (expect (shares-a-walk?) #t))

;;; The worked answer

;; Calls found with the frame's values from the variable's on, or else calls missing.
(define (search-frame variable frame found missing)
  (define (next variables values)
    (cond ((null? variables) (missing))
          ((eq? variable (car variables)) (found values))
          (else (next (cdr variables) (cdr values)))))
  (next (frame-variables frame) (frame-values frame)))

(define (search-environment variable env found)
  (if (eq? env the-empty-environment)
      (error "Unbound variable" variable)
      (search-frame variable
                    (first-frame env)
                    found
                    (lambda () (search-environment variable (enclosing-environment env) found)))))

(define (lookup-variable-value variable env)
  (search-environment variable env car))

(define (set-variable-value! variable value env)
  (search-environment variable env (lambda (values) (set-car! values value))))

;; A definition never looks beyond the first frame.
(define (define-variable! variable value env)
  (search-frame variable
                (first-frame env)
                (lambda (values) (set-car! values value))
                (lambda () (add-binding-to-frame! variable value (first-frame env)))))
