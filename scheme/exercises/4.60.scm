(version 5)

(exercise "4.60" "Why each pair of neighbours appears twice"
  (about "Explain why each pair appears twice, and say whether that can be prevented.")
  (hints "If two people satisfy the body of lives-near, what about the same two in the other order?"
         "Keep only one of the two orders. lisp-value can compare the names alphabetically.")

  (given "4.4")
  (try (query-results '(lives-near ?one ?other))))

;;; The worked answer

;; The rule is symmetric, and the system finds every assignment to the variables that
;; satisfies it. It does not know that we take the two orders for one pair.
(length (query-results '(lives-near ?one ?other))) ; => 8

;; To get each pair once, ask for a condition that holds in exactly one order.
(define (name<? one other)
  (define (spelling name) (apply string-append (map symbol->string name)))
  (string<? (spelling one) (spelling other)))

(length (query-results '(and (lives-near ?one ?other) (lisp-value name<? ?one ?other)))) ; => 4

;; That belongs in the query. In the rule itself, it would hide from Alyssa any neighbour
;; whose name is on the wrong side of hers.
