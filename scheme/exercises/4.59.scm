(version 4)

(exercise "4.59" "The times of meetings"
  (about "A person goes to the meetings of their division, and to those of the whole-company.")
  (try (query-results '(meeting-time (Fect Cy D) ?when))
       ((meeting-time (Fect Cy D) (Wednesday 3pm))))
  (reads)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((meeting computer (Wednesday 3pm))
                       (meeting accounting (Monday 9am))
                       (rule (meeting-time ?person ?day-and-time) <??>))))
  (define meetings '((meeting computer (Monday ten)) (meeting accounting (Friday one)) (meeting whole-company (Friday four))))
  (define (wanted-for job)
    (map cadr (filter (lambda (row) (memq (car row) (list (car job) 'whole-company))) (rows 'meeting meetings))))
  (define (times-by use job)
    (ask-of use `((job (Ann) ,job) (job (Bo) (accounting chief)) . ,meetings) '((Ann) ?when) '?when 99))
  (define-once the-use
    (use-among (uses-of (conclusions-like '("meeting-time") 2) values)
               relations-of-a-firm
               (lambda (use job) (as-a-set (times-by use job) (wanted-for job)))
               jobs-of-a-firm
               "there is no rule for `meeting-time`"))
  (define (times-for job)
    "listing the meeting times of a {job}, where computer meets Monday, accounting Friday at one, and all Friday at four,"
    (times-by (the-use) job))
  (for-any 15 ((job (cons (one-of 'computer 'accounting 'legal) (some-of 1 2 '(programmer trainee clerk)))))
    (expect (times-for job) (wanted-for job) as-a-set)))
