(version 5)

(exercise "4.55" "Three simple queries"
  (about "Write three queries, for: a, all the people whom Ben Bitdiddle supervises; b, the names
          and jobs of all in the accounting division; c, the names and addresses of all who live in
          Slumerville.")
  (hints "Look at the assertions for one person. Which parts should stay as they are, and which
          become variables?"
         "A job or an address can have any length. A dot before a variable matches all the rest of a
          list.")

  (like-the-text)
  (try (map query-results queries))
  (with "mining" "4.4" "rules")
  (ask queries)
  (otherwise queries (queries-in-the-text (lambda (form) (is-made-up? form)) 3))
  (frame (load-section "4.4")
         (define queries '(<??> <??> <??>)))
  (define (finds-those? nth relation wanted? facts)
    (define (row person) (list person (fact-about relation person facts)))
    (is-right-query? (nth queries) facts (map row (those relation wanted? facts))))
  (for (((name nth relation wanted?)
         ("part a" first 'supervisor (lambda (boss) (equal? boss ben)))
         ("part b" second 'job (lambda (job) (eq? (car job) 'accounting)))
         ("part c" third 'address (lambda (address) (eq? (car address) 'Slumerville)))))
    (part name
      (for-any ((facts (a-firm relation)))
        (expect (finds-those? nth relation wanted? facts) #t)))))

;;; The worked answer

(load-section "4.4")

;; The dot lets one variable stand for all the rest of a job or an address, however long that
;; is.
(define queries
  '((supervisor ?who (Bitdiddle Ben))
    (job ?who (accounting . ?title))
    (address ?who (Slumerville . ?street))))

(map length (map query-results queries)) ; => (3 2 3)
