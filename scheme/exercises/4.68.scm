(version 5)

(exercise "4.68" "reverse, as rules"
  (about "Write rules for reverse. append-to-form is there. It is enough that they answer in one
          direction: say in a comment what happens in the other.")
  (hints "How is the reverse of a list made from its first element and the reverse of the rest?"
         "For the other direction, ask which clause of your and is tried first, and whether anything
          is known about its variables.")

  (try (stream-car (query-stream '(reverse (1 2 3) ?x))) (reverse (1 2 3) (3 2 1)))
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (reverse <??> <??>))
                       (rule (reverse <??> <??>) <??>))))
  (define-once the-query (relation-like 'reverse "rev" (const #t)))
  (either ((query (list items '?x) (list '?x items)))
    (define (first-reversal items)
      "the first value of ?x that reverse finds for {'items}, in a list,"
      (asking '() (apply* (the-query) query) '?x 1))
    (for-any 12 ((numbers (some-of 1 4 '(1 2 3 4))))
      (expect (first-reversal numbers) (list (reverse numbers))))))

;;; The worked answer

(load-section "4.4")

(add-rules! '((rule (reverse () ()))
              (rule (reverse (?first . ?rest) ?reversed)
                    (and (reverse ?rest ?front)
                         (append-to-form ?front (?first) ?reversed)))))

(query-results '(reverse (1 2 3) ?x)) ; => ((reverse (1 2 3) (3 2 1)))

;; In the other direction the first clause knows nothing, so it generates lists of every
;; length. One of them fits, and gives the answer. But the search then goes on for ever among
;; the longer ones.
(define backwards (query-stream '(reverse ?x (1 2 3))))
(stream-car backwards) ; => (reverse (3 2 1) (1 2 3))
