(version 5)

(exercise "4.56" "Compound queries"
  (about "Write three queries, for: a, the people whom Ben Bitdiddle supervises, with their
          addresses; b, the people who earn less than Ben, with both salaries; c, the people whose
          supervisor is not in the computer division, with that supervisor's name and job.")
  (hints "Which variable must two clauses share, so that they speak of the same person?"
         "lisp-value and not can only filter. Put them after the clauses that give their variables
          values.")

  (try (map query-results queries))
  (with "mining" "4.4" "rules")
  (ask queries)
  (otherwise queries (queries-in-the-text (lambda (form) (starts-with? form 'and)) 3))
  (frame (load-section "4.4")
         (define queries '(<??> <??> <??>)))
  (define (with-addresses facts)
    (map (lambda (person)
           (list person (fact-about 'supervisor person facts) (fact-about 'address person facts)))
         (those 'supervisor (lambda (boss) (equal? boss ben)) facts)))
  (define (with-salaries facts)
    (map (lambda (person)
           (list person (fact-about 'salary person facts) (fact-about 'salary ben facts)))
         (those 'salary (lambda (pay) (< pay (fact-on 'salary ben facts))) facts)))
  (define (with-supervisors facts)
    (define (is-outside? boss) (not (eq? (car (fact-on 'job boss facts)) 'computer)))
    (map (lambda (person)
           (list person
                 (fact-about 'supervisor person facts)
                 (fact-about 'job (fact-on 'supervisor person facts) facts)))
         (those 'supervisor is-outside? facts)))
  (for (((name nth detail wanted) ("part a" first 'address with-addresses)
         ("part b" second 'salary with-salaries)
         ("part c" third 'job with-supervisors)))
    (part name
      (for-any ((facts (a-firm 'supervisor detail)))
        (expect (is-right-query? (nth queries) facts (wanted facts)) #t)))))

;;; The worked answer

(load-section "4.4")

;; The filters come last, when their variables have values. In the third query, a not binds
;; nothing, so the supervisor's job needs a clause of its own.
(define queries
  '((and (supervisor ?who (Bitdiddle Ben))
         (address ?who ?where))
    (and (salary (Bitdiddle Ben) ?bens)
         (salary ?who ?pay)
         (lisp-value < ?pay ?bens))
    (and (supervisor ?who ?boss)
         (job ?boss ?job)
         (not (job ?boss (computer . ?title))))))

(map length (map query-results queries)) ; => (3 6 4)
