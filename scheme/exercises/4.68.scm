(version 4)

(exercise "4.68" "reverse, as rules"
  (about "It is enough that it answers in one direction. append-to-form is there.")
  (try (stream-car (query-stream '(reverse (1 2 3) ?x))) (reverse (1 2 3) (3 2 1)))
  (reads)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (reverse <??> <??>))
                       (rule (reverse <??> <??>) <??>))))
  (define (reversals-by use items) (ask-of use '() (list items '?x) '?x 1))
  (define-once the-use
    (use-among (uses-of (conclusions-like '("rev") 2) values reverse)
               '()
               (lambda (use items) (equal? (reversals-by use items) (list (reverse items))))
               '((1) (1 2) (1 2 3))
               "there is no rule for `reverse`"))
  (define (first-reversal items)
    "listing the first ?x of (reverse {items} ?x)"
    (reversals-by (the-use) items))
  (for-any 12 ((items (some-of 1 4 '(1 2 3 4))))
    (expect (first-reversal items) (list (reverse items)))))
