(version 5)

(exercise "4.13" "make-unbound!"
  (about "(make-unbound! x) removes the binding of x from the first frame. You may choose whether it
          also looks in the other frames: say why in a comment. Add a clause for it to eval.")
  (hints "A frame's list of variables is the very list of the procedure's parameters. What happens
          to the next call if you change that list?"
         "Make two new lists without the variable and its value, and put them in the frame.")

  (open-design)
  (try (eval '((lambda (x) ((lambda (x) (make-unbound! x) x) 2)) 1) the-global-environment) 1)
  (find (eval-make-unbound exp env))
  (changes eval)
  (given "4.1")
  (with "mining" "evaluators" "environments")
  (new-form! 'make-unbound! 'eval-make-unbound (lambda (exp env) (eval-make-unbound exp env)))
  (define (unbind! name env)
    (prepare-the-evaluator)
    (eval `(make-unbound! ,name) env))
  (define (after-unbinding name frames)
    "the values of a, b and c as seen from each of the frames {frames}, innermost first, after
     (make-unbound! {'name}),"
    (let ((env (built frames)))
      (unbind! name env)
      (sights env (length frames))))
  (define (without name frames) (model-sights (cons (del-assq name (car frames)) (cdr frames))))
  (for-any ((names (some-of 1 3 '(a b c)))
            (name (apply* one-of names))
            (others (some-of 0 2 (delete name '(a b c))))
            (frames (list (map list names (iota (length names) 1))
                          (map (lambda (other) (list other 9)) others))))
    (expect (after-unbinding name frames) (without name frames)))
  (expect (leaves-the-parameters? "unbinding a variable" (lambda (env) (unbind! 'b env))) #t))

;;; The worked answer

;; Only the first frame is changed, as with define. The other frames are shared with other
;; procedures, which would break if their variables went away. If the first frame has no such
;; binding, nothing happens.
(define (eval-make-unbound exp env)
  (define frame (first-frame env))
  (define kept
    (filter (lambda (binding) (not (eq? (car binding) (cadr exp))))
            (map cons (frame-variables frame) (frame-values frame))))
  ;; These are new lists, because the old variables are also the procedure's list of
  ;; parameters.
  (set-car! frame (map car kept))
  (set-cdr! frame (map cdr kept))
  'ok)

(define (eval exp env)
  (cond ((variable? exp) (lookup-variable-value exp env))
        ((self-evaluating? exp) exp)
        ((if? exp) (eval-if exp env))
        ((cond? exp) (eval (cond->if exp) env))
        ((quoted? exp) (text-of-quotation exp))
        ((lambda? exp) (make-procedure (lambda-parameters exp) (lambda-body exp) env))
        ((begin? exp) (eval-sequence (begin-actions exp) env))
        ((definition? exp) (eval-definition exp env))
        ((assignment? exp) (eval-assignment exp env))
        ((tagged-list? exp 'make-unbound!) (eval-make-unbound exp env))
        ((application? exp) (eval-application exp env))
        (else (error "this is no kind of expression:" exp))))
