(version 5)

(exercise "4.59" "The times of meetings"
  (about "For part b, a person goes to the meetings of their division, and to those of the
          whole-company. For part a, write a query for all of Friday's meetings. For part c, write
          one for Alyssa's meetings on Wednesday.")
  (hints "Where does the data base say which division a person is in?"
         "The division is the first word of the job. Use or for the two kinds of meeting.")

  (try (length (query-results '(meeting-time (Fect Cy D) ?when))) 2)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((meeting accounting (Monday 9am))
                       (meeting administration (Monday 10am))
                       (meeting computer (Wednesday 3pm))
                       (meeting administration (Friday 1pm))
                       (meeting whole-company (Wednesday 4pm))))
         (add-rules! '((rule (meeting-time ?person ?day-and-time) <??>))))
  (define meetings
    '((meeting computer (Monday ten)) (meeting accounting (Friday one))
      (meeting whole-company (Friday four))))
  (define (wanted-for job)
    (map cadr (filter (lambda (row) (memq (car row) (list (car job) 'whole-company)))
                      (rows 'meeting meetings))))
  (define-once the-query (relation-like 'meeting-time "meeting-" (const #t)))
  (define (times-for job)
    "the meeting times of a {job}, where computer meets on Monday, accounting on Friday at one, and
     all on Friday at four,"
    (asking `((job (Ann) ,job) (job (Bo) (accounting chief)) . ,meetings)
            ((the-query) '(Ann) '?when)
            '?when
            99))
  (for-any 15 ((job (cons (one-of 'computer 'accounting 'legal)
                          (some-of 1 2 '(programmer trainee clerk)))))
    (expect (times-for job) (wanted-for job) as-a-set)))

;;; The worked answer

(load-section "4.4")

(add-rules! '((meeting accounting (Monday 9am))
              (meeting administration (Monday 10am))
              (meeting computer (Wednesday 3pm))
              (meeting administration (Friday 1pm))
              (meeting whole-company (Wednesday 4pm))))

;; Part a.
(query-results '(meeting ?division (Friday ?time))) ; => ((meeting administration (Friday 1pm)))

;; Part b. The job is looked up first, so that only people of the firm have meetings.
(add-rules! '((rule (meeting-time ?person ?day-and-time)
                    (and (job ?person (?division . ?title))
                         (or (meeting ?division ?day-and-time)
                             (meeting whole-company ?day-and-time))))))

;; Part c.
(define alyssas (query-results '(meeting-time (Hacker Alyssa P) (Wednesday ?time))))
(map caddr alyssas) ; => ((Wednesday 3pm) (Wednesday 4pm))
