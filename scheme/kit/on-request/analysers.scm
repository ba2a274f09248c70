;;; New forms for the evaluator of section 4.3. It needs the kits "mining" and "evaluators".

;; The first ten values of a program, and the notes.
(define (amb-values program)
  (define found '())
  (call/cc (lambda (end)
             (ambeval program
                      (their-environment)
                      (lambda (value retry)
                        (set! found (cons value found))
                        (if (< (length found) 10) (retry) (end #f)))
                      (lambda () (end #f)))))
  (reverse found))

;; If the file has an analyze of its own, that must have the form. Otherwise the section's is given it meanwhile.
(define (ways-to-analyse keyword . pieces)
  (define (by name)
    (lambda (program)
      (define plain (theirs 'analyze))
      ((theirs '(lambda (new thunk) (fluid-let ((analyze new)) (thunk))))
       (lambda (exp) ((if (starts-with? exp keyword) (theirs name) plain) exp))
       (lambda () (amb-values program)))))
  (define (run program env) (ambeval program env (lambda (value retry) value) (lambda () #f)))
  (define names (filter (lambda (name) (is-named? name "analy")) (apply* their-names pieces)))
  (cond ((and (memq 'analyze (defined)) (is-whole? run))
         (unless (has-a-clause? run keyword) (lacks-a-clause 'analyze (list keyword)))
         (list amb-values))
        ((null? names) (lacking "there is no `analyze-" keyword "`"))
        (else (remark "the file has no evaluator, so the check gave `" (car names) "` to that of section 4.3. "
                      "To run it yourself, give `analyze` a clause for `" keyword "`")
              (unless (any in-the-stub? names)
                (doubt "it is not clear which procedure is the answer" "use the name and the argument of the stub"))
              (map by names))))

(define (values-in program)
  "listing the values of {program}, and then each x of a (show x) that it evaluates,"
  (let ((way (the-way)))
    (noting (lambda () (way program)))))

(define (values-of program)
  "listing the values of {program}"
  (car (values-in program)))
