(version 5)

(exercise "4.11" "A frame as a list of bindings"
  (about "Represent a frame as a list of (name . value) pairs. Change make-frame, and every other
          procedure that depends on how a frame is represented.")
  (hints "add-binding-to-frame! must change a frame that may have no bindings yet. Can set-cdr!
          change the empty list?"
         "Start each frame with a tag, as the tables of section 3.3.3 do. Look for a binding with
          assq, and remember that its value may be false.")

  (try (eval '((lambda (x) (set! x (+ x 1)) x) 1) (setup-environment)) 2)
  (given "4.1")
  (with "mining" "environments")
  (frame (define (make-frame variables values) <??>)
         (define (add-binding-to-frame! variable value frame) <??>))
  (changes place-in-frame lookup-variable-value set-variable-value! define-variable!)
  (frame
    ;; The section made its global environment with the old frames.
    (define the-global-environment (setup-environment)))
  (define (is-a-list-of-bindings?)
    "whether a frame with a and b has a pair for the binding of a"
    (when (null? (their-names "frame" "environment")) (lacking "the file has no `make-frame`"))
    (let search ((part (extend-environment '(a b) '(1 2) the-empty-environment)))
      (and (pair? part)
           (or (member part '((a . 1) (a 1))) (search (car part)) (search (cdr part))))))
  (guess "have make-frame take a list of variables and a list of values"
    (expect (is-a-list-of-bindings?) #t))
  (guess "keep the book's extend-environment and lookup-variable-value, and put in the file all that
          they need"
    (expect (lookup-variable-value 'a (extend-environment '(a) '(1) the-empty-environment)) 1))
  (for-any 80 ((frames (some-frames)) (changes (some-changes frames)))
    (expect (after-changes frames changes) (model-sights (fold model-change frames changes))))
  (expect (leaves-the-parameters? "defining a variable" (lambda (env) (define-variable! 'd 4 env)))
          #t)
  (expect (setting-is-refused?) #t))

;;; The worked answer

;; The tag gives add-binding-to-frame! a pair to change, even in a frame with no bindings.
(define (make-frame variables values)
  (cons 'frame (map cons variables values)))

(define (add-binding-to-frame! variable value frame)
  (set-cdr! frame (cons (cons variable value) (cdr frame))))

;; A variable's place is now its binding. The section's place-in-environment looks for that in
;; each frame.
(define (place-in-frame variable frame) (assq variable (cdr frame)))

(define (lookup-variable-value variable env)
  (cdr (place-in-environment variable env)))

(define (set-variable-value! variable value env)
  (set-cdr! (place-in-environment variable env) value))

(define (define-variable! variable value env)
  (let ((binding (place-in-frame variable (first-frame env))))
    (if binding
        (set-cdr! binding value)
        (add-binding-to-frame! variable value (first-frame env)))))

(define the-global-environment (setup-environment))
