;;; The student's environments, against a model: a list of frames, each a list of (name value).

(define (some-frames)
  (list-of 1 3 (map (lambda (name) (list name (one-of (between 1 9) (between 1 9) #f '()))) (some-of 0 3 '(a b c)))))

(define (built frames)
  (let-errors-stop!)
  (fold-right (lambda (frame env) (extend-environment (map car frame) (map cadr frame) env))
              the-empty-environment
              frames))

(define (value-in name env) (guard (problem ((not (exn:fail:contract? problem)) 'unbound)) (lookup-variable-value name env)))

;; a, b and c as they are seen from the innermost frame, then from the next, and so on.
(define (sights env depth)
  (if (= depth 0)
      '()
      (cons (map (lambda (name) (value-in name env)) '(a b c)) (sights (enclosing-environment env) (- depth 1)))))

(define (model-sights frames)
  (define (value-of name) (cond ((assq name (apply* append frames)) => cadr) (else 'unbound)))
  (if (null? frames) '() (cons (map value-of '(a b c)) (model-sights (cdr frames)))))

(define (after-changes frames changes)
  "making the frames {frames}, innermost first, doing {changes}, and looking up a, b and c from each frame"
  (let ((env (built frames)))
    (for-each (lambda (change)
                ((if (eq? (car change) 'define) define-variable! set-variable-value!) (second change) (third change) env))
              changes)
    (sights env (length frames))))

(define (model-change change frames)
  (if (or (eq? (car change) 'define) (assq (second change) (car frames)))
      (cons (cons (cdr change) (car frames)) (cdr frames))
      (cons (car frames) (model-change change (cdr frames)))))

;; Only a name that is bound is set.
(define (some-changes frames)
  (list-of 0 3 (let ((name (one-of 'a 'b 'c)))
                 (list (if (assq name (apply* append frames)) (one-of 'set! 'define) 'define) name (between 10 19)))))

(define (setting-is-refused?)
  "asking whether setting a variable that is not bound is refused"
  (refuses? (set-variable-value! 'b 2 (built '(((a 1)))))))

;; A procedure's frames are all made from its one list of parameters.
(define (leaves-the-parameters? words change)
  "{words}"
  (let ((parameters (list 'a 'b 'c)))
    (change (extend-environment parameters (list 1 2 3) the-empty-environment))
    (or (equal? parameters '(a b c))
        (complain words " in the frame of a call changes the procedure's own parameters from (a b c) to " parameters
                  ", so its next call fails"))))
