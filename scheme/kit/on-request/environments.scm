;;; The student's environments, against a model: a list of frames, each a list of (name value).
;;; It needs the kit "mining".

(allow-for-own-error)

(define (some-frames)
  (define (binding name) (list name (one-of (between 1 9) (between 1 9) #f '())))
  (list-of 1 3 (map binding (some-of 0 3 '(a b c)))))

(define (built frames)
  (fold-right (lambda (frame env) (extend-environment (map car frame) (map cadr frame) env))
              the-empty-environment
              frames))

(define (value-in name env)
  (guard (problem ((not (exn:fail:contract? problem)) 'unbound))
    (lookup-variable-value name env)))

;; a, b and c as they are seen from the innermost frame, then from the next, and so on.
(define (sights env depth)
  (if (= depth 0)
      '()
      (cons (map (lambda (name) (value-in name env)) '(a b c))
            (sights (enclosing-environment env) (- depth 1)))))

(define (model-sights frames)
  (define (value-of name)
    (cond ((assq name (apply* append frames)) => cadr)
          (else 'unbound)))
  (if (null? frames)
      '()
      (cons (map value-of '(a b c)) (model-sights (cdr frames)))))

(define (after-changes frames changes)
  "the values of a, b and c as seen from each of the frames {frames}, innermost first, after
   {changes},"
  (define env (built frames))
  (define (carry-out how name value)
    ((if (eq? how 'define) define-variable! set-variable-value!) name value env))
  (for-each (lambda (change) (apply* carry-out change)) changes)
  (sights env (length frames)))

(define (model-change change frames)
  (if (or (eq? (car change) 'define) (assq (second change) (car frames)))
      (cons (cons (cdr change) (car frames)) (cdr frames))
      (cons (car frames) (model-change change (cdr frames)))))

;; Only a name that is bound is set.
(define (some-changes frames)
  (define (change-of name)
    (define is-bound (assq name (apply* append frames)))
    (list (if is-bound (one-of 'set! 'define) 'define) name (between 10 19)))
  (list-of 0 3 (change-of (one-of 'a 'b 'c))))

(define (setting-is-refused?)
  "whether setting a variable that is not bound is refused"
  (refuses? (set-variable-value! 'b 2 (built '(((a 1)))))))

;; A procedure's frames are all made from its one list of parameters.
(define (leaves-the-parameters? words change)
  "{words}"
  (define parameters (list 'a 'b 'c))
  (change (extend-environment parameters (list 1 2 3) the-empty-environment))
  (or (equal? parameters '(a b c))
      (complain words " in the frame of a call changes the procedure's own parameters from "
                "(a b c) to " parameters ", so its next call fails")))
