;;; Section 1.2.2: counting change.

(define (first-denomination kinds) (list-ref '(1 5 10 25 50) (- kinds 1)))

(define (cc amount kinds)
  (cond ((= amount 0) 1)
        ((and (> amount 0) (> kinds 0))
         (+ (cc amount (- kinds 1)) (cc (- amount (first-denomination kinds)) kinds)))
        (else 0)))

(define (count-change amount) (cc amount 5))
