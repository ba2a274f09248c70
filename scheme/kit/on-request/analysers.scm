;;; Running programs in the evaluator of section 4.3. It needs the kits "mining" and "evaluators".

(set! dispatcher 'analyze)

(define (run-in program env) (ambeval program env (lambda (value retry) value) (lambda () #f)))

;; It stops at ten values, since a search may have no end.
(define (values-of program)
  "the values of {program}"
  (define found '())
  (prepare-the-evaluator)
  (call/cc (lambda (end)
             (ambeval program
                      (their-environment)
                      (lambda (value retry)
                        (set! found (cons value found))
                        (if (< (length found) 10) (retry) (end #f)))
                      (lambda () (end #f)))))
  (reverse found))

(define (values-in program)
  "the values of {program}, and the x of each (show x) that it evaluates,"
  (prepare-the-evaluator)
  (noting (lambda () (values-of program))))
