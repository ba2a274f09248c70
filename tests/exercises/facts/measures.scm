;;; Helpers for the facts, beside those of scheme/kit/on-request/counting.scm.

;; The k for which a cost grows as n^k, from its values at n and at twice n.
(define (degree cost n)
  (exact (round (/ (log (/ (cost (* 2 n)) (cost n))) (log 2)))))

;; The different values that an expression has in many runs, in increasing order.
(define-syntax-rule (in-many-runs expression)
  (sort (delete-duplicates (map (lambda (run) expression) (iota 2000))) <))

;; Every value of an expression that chooses with amb.
(define-syntax-rule (all-values-of expression)
  (let ((found '()))
    (amb (let ((value expression))
           (permanent-set! found (cons value found))
           (amb))
         (reverse found))))

;; Whether a query has still given nothing after it has applied 300 rules.
(define-syntax-rule (never-answers? expression)
  (call/cc
   (lambda (give-up)
     (let ((calls 0) (plain apply-a-rule))
       (fluid-let ((apply-a-rule (lambda (rule pattern frame)
                                   (set! calls (+ calls 1))
                                   (if (> calls 300) (give-up #t) (plain rule pattern frame)))))
         expression
         #f)))))

;; The registers that some compiled code saves, in order.
(define (saved-in code)
  (map cadr (filter (lambda (statement) (tagged-list? statement 'save)) (statements code))))
