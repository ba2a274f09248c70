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

;; The student's analyze has the form, or is given it meanwhile.
(define (ways-to-analyse keyword . pieces)
  (define (by name)
    (lambda (program)
      (define plain (theirs 'analyze))
      ((theirs '(lambda (new thunk) (fluid-let ((analyze new)) (thunk))))
       (lambda (exp) ((if (starts-with? exp keyword) (theirs name) plain) exp))
       (lambda () (amb-values program)))))
  (define names (filter (lambda (name) (is-named? name "analy")) (apply* their-names pieces)))
  (when (null? names) (lacking "there is no `analyze-" keyword "`"))
  (append (map by names) (list amb-values)))

(define (values-in program)
  "listing the values of {program}, where (show x) notes x and gives it, and then the notes"
  (let ((way (the-way)))
    (noting (lambda () (way program)))))
