(version 5)

(exercise "4.57" "Who can replace whom"
  (about "The first person can replace the second if they are not the same, and the first has the
          job of the second or can do it. Then write queries for all who can replace Cy D. Fect, and
          for all who can replace someone who is paid more.")
  (hints "can-do-job relates two jobs, and not two people. What must you look up first?"
         "Find both jobs. Then use or for the two cases, and put the not last, when both people are
          known.")

  (try (length (query-results '(can-replace ?who (Fect Cy D)))) 2)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (can-replace ?person-1 ?person-2) <??>))))
  (define skills
    '((can-do-job (computer wizard) (computer programmer trainee))
      (can-do-job (accounting chief accountant) (accounting scrivener))))
  (define (wanted-for facts)
    (define jobs (rows 'job facts))
    (define (replaces? a b)
      (and (not (eq? a b))
           (or (equal? (cadr a) (cadr b)) (member (list 'can-do-job (cadr a) (cadr b)) skills))))
    (flatmap (lambda (a)
               (filter-map (lambda (b) (and (replaces? a b) (list (car a) (car b)))) jobs))
             jobs))
  (define (pairs-by query facts) (asking (append skills facts) (query '?a '?b) '(?a ?b) 99))
  (define-once the-query (relation-like 'can-replace "replac" (const #t)))
  (define (replacements facts)
    "the pairs of who can replace whom, among {facts}, where a wizard can do a trainee's job and a
     chief accountant a scrivener's,"
    (pairs-by (the-query) facts))
  (for-any ((facts (a-firm)))
    (expect (replacements facts) (wanted-for facts) as-a-set
      (mistake "can-do-job is the wrong way round" (map reverse (wanted-for facts))))))

;;; The worked answer

(load-section "4.4")

;; The not comes last, because it can only test people who have already been found.
(add-rules! '((rule (can-replace ?person-1 ?person-2)
                    (and (job ?person-1 ?job-1)
                         (job ?person-2 ?job-2)
                         (or (same ?job-1 ?job-2) (can-do-job ?job-1 ?job-2))
                         (not (same ?person-1 ?person-2))))))

;; Alyssa and Ben can replace Cy.
(map cadr (query-results '(can-replace ?who (Fect Cy D)))) ; => ((Hacker Alyssa P) (Bitdiddle Ben))

;; Cy could replace Alyssa for less, and DeWitt Aull could replace Oliver Warbucks.
(define savings
  (query-results '(and (can-replace ?cheap ?dear)
                       (salary ?cheap ?low)
                       (salary ?dear ?high)
                       (lisp-value < ?low ?high))))
