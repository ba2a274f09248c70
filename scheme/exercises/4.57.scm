(version 4)

(exercise "4.57" "Who can replace whom"
  (about "The first can replace the second if they are not the same, and the first has the job of the second or can do it.")
  (try (length (query-results '(can-replace ?who (Fect Cy D)))) 2)
  (reads)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (can-replace ?person-1 ?person-2) <??>))))
  (define skills '((can-do-job (computer wizard) (computer programmer trainee)) (can-do-job (accounting chief) (accounting scrivener))))
  (define sample
    '((job (Bitdiddle Ben) (computer wizard)) (job (Ann) (computer programmer trainee)) (job (Bo) (accounting chief))
      (job (Cy) (accounting scrivener)) (job (Di) (computer programmer trainee))))
  (define (wanted-for facts)
    (define (replaces? a b)
      (and (not (eq? a b)) (or (equal? (cadr a) (cadr b)) (member (list 'can-do-job (cadr a) (cadr b)) skills))))
    (let ((jobs (rows 'job facts)))
      (flatmap (lambda (a) (filter-map (lambda (b) (and (replaces? a b) (list (car a) (car b)))) jobs)) jobs)))
  (define (pairs-by use facts) (ask-of use (append skills facts) '(?a ?b) '(?a ?b) 99))
  ;; The other order is tried too, unless the variables are numbered as in the book.
  (define (is-as-written? use)
    (or (eq? (third use) values) (not (is-named? (find a-variable? (second use)) "1"))))
  (define-once the-use
    (use-among (filter is-as-written? (uses-of (conclusions-like '("replac") 2) values reverse))
               relations-of-a-firm
               (lambda (use facts) (as-a-set (pairs-by use facts) (wanted-for facts)))
               (list (take sample 2) sample)
               "there is no rule about two people"))
  (define (replacements facts)
    "listing who can replace whom, where a wizard can do a trainee's job and a chief a scrivener's, among {facts}"
    (pairs-by (the-use) facts))
  (for-any ((facts (a-firm)))
    (expect (replacements facts) (wanted-for facts) as-a-set
      (mistake "can-do-job is the wrong way round" (map reverse (wanted-for facts))))))
