(version 4)

(exercise "4.63" "Grandsons"
  (about "The facts are (son father son) and (wife husband wife). A wife's son is also her husband's.")
  (try (query-results '(grandson Al ?who)) ((grandson Al Jo)))
  (reads)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((son Al Bo) (wife Bo Di) (son Di Jo)
                       (rule (grandson ?grandfather ?grandson) <??>)
                       (rule (son ?man ?son) <??>))))
  (define (pairs-by use facts) (ask-of use facts '(?a ?b) '(?a ?b) 99))
  (define-once the-use
    (use-among (uses-of (conclusions-like '("grand") 2) values reverse)
               '(son wife)
               (lambda (use facts) (as-a-set (pairs-by use facts) (descents 2 facts)))
               (list (take family-of-the-trials 2) family-of-the-trials)
               "there is no rule for `grandson`"))
  (define (grandsons facts)
    "listing each (grandfather grandson) in {facts}"
    (pairs-by (the-use) facts))
  (for-any 20 ((facts (a-family)))
    (expect (grandsons facts) (descents 2 facts) as-a-set
      (mistake "the sons of a wife are not counted as her husband's"
               (descents 2 (filter (lambda (fact) (eq? (car fact) 'son)) facts))))))
