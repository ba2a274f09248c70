(version 5)

(exercise "2.19" "Count change with any list of coins"
  (about "Write the three operations on a list of coins that cc needs. Say in a comment whether the
          order of the coins matters.")
  (hints "Each of the three is one of the basic operations on lists. Which?"
         "For the order, ask whether the split into ways with the first coin and ways without it
          depends on which coin is first.")

  (ask (first-denomination coins) (except-first-denomination coins) (no-more? coins))
  (given (define (cc amount coins)
           (cond ((= amount 0) 1)
                 ((or (negative? amount) (no-more? coins)) 0)
                 (else (+ (cc (- amount (first-denomination coins)) coins)
                          (cc amount (except-first-denomination coins)))))))
  (define (ways amount coins)
    (if (null? coins)
        (if (= amount 0) 1 0)
        (apply + (map (lambda (left) (ways left (cdr coins))) (range amount -1 (- (car coins)))))))
  (for-any ((amount (between 1 30)) (coins (some-of 1 4 '(1 2 5 10 3))))
    (expect (cc amount coins) (ways amount coins)))
  (example (cc 10 '(5 1)) 3))

;;; The worked answer

(define (first-denomination coins) (car coins))
(define (except-first-denomination coins) (cdr coins))
(define (no-more? coins) (null? coins))

;; The order does not change the count. Every way either uses the first coin or does not, and
;; that is true whichever coin is first.
(cc 100 (list 50 25 10 5 1)) ; => 292
(cc 100 (list 10 50 1 25 5)) ; => 292
