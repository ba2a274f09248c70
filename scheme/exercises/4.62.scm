(version 5)

(exercise "4.62" "last-pair, as rules"
  (about "Write rules so that (last-pair (1 2 3) ?x) finds (3). Say in a comment what happens with
          (last-pair ?x (3)).")
  (hints "For which lists is the list itself the answer? How is a longer list's answer related to
          that of its cdr?")

  (try (query-results '(last-pair (1 2 3) ?x)) ((last-pair (1 2 3) (3))))
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (last-pair <??> <??>))
                       (rule (last-pair <??> <??>) <??>))))
  (define-once the-query (relation-like 'last-pair "last" (const #t)))
  (define (ends items)
    "the values of ?x in (last-pair {'items} ?x)"
    (asking '() ((the-query) items '?x) '?x 20))
  (for-any 20 ((items (list-of 1 5 (between 1 9))))
    (expect (ends items) (list (last-pair items)) as-a-set
      (mistake "it finds the last element, and not the list that holds it" (last-pair items)))))

;;; The worked answer

(load-section "4.4")

(add-rules! '((rule (last-pair (?only) (?only)))
              (rule (last-pair (?first . ?rest) ?end) (last-pair ?rest ?end))))

(query-results '(last-pair (3) ?x)) ; => ((last-pair (3) (3)))
(query-results '(last-pair (1 2 3) ?x)) ; => ((last-pair (1 2 3) (3)))
(query-results '(last-pair (2 ?x) (3))) ; => ((last-pair (2 3) (3)))

;; (last-pair ?x (3)) has infinitely many answers, one for each length of list, so the query
;; never ends. With the rules tried in this order the answers do come, with variables for the
;; unknown elements. If the recursive rule is tried first, not even one comes.
(define endless (query-stream '(last-pair ?x (3))))
(map (lambda (n) (length (cadr (stream-ref endless n)))) '(0 1 2)) ; => (1 2 3)
