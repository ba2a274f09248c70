(version 4)

(exercise "4.62" "last-pair, as rules"
  (about "(last-pair (1 2 3) ?x) finds (3).")
  (try (query-results '(last-pair (1 2 3) ?x)) ((last-pair (1 2 3) (3))))
  (reads)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (last-pair <??> <??>))
                       (rule (last-pair <??> <??>) <??>))))
  (define (ends-by use items) (ask-of use '() (list items '?x) '?x 20))
  (define-once the-use
    (use-among (uses-of (conclusions-like '("last") 2) values)
               '()
               (lambda (use items) (as-a-set (ends-by use items) (list (last-pair items))))
               '((1) (1 2 3))
               "there is no rule for `last-pair`"))
  (define (ends items)
    "listing each ?x of (last-pair {items} ?x)"
    (ends-by (the-use) items))
  (for-any 20 ((items (list-of 1 5 (between 1 9))))
    (expect (ends items) (list (last-pair items)) as-a-set
      (mistake "it finds the last element, and not the list that holds it" (last-pair items)))))
