(version 4)

(exercise "4.58" "Big shots"
  (about "A big shot has no supervisor in their own division. They may have none at all.")
  (try (query-results '(big-shot ?who accounting)) ((big-shot (Scrooge Eben) accounting)))
  (reads)
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (big-shot ?person ?division) <??>))))
  (define sample
    '((job (Bitdiddle Ben) (computer wizard)) (job (Ann) (computer programmer trainee)) (job (Bo) (accounting chief))
      (job (Cy) (accounting scrivener)) (job (Di) (computer programmer trainee))
      (supervisor (Ann) (Bitdiddle Ben)) (supervisor (Bo) (Ann)) (supervisor (Cy) (Bo)) (supervisor (Di) (Cy))))
  (define (wanted-for facts)
    (define (division person) (and person (car (fact-on 'job person facts))))
    (filter (lambda (person) (not (eq? (division person) (division (fact-on 'supervisor person facts)))))
            (map car (rows 'job facts))))
  (define (people-by use facts) (ask-of use facts '(?person ?division) '?person 99))
  (define-once the-use
    (use-among (uses-of (conclusions-like '("big" "shot") 1 2) values reverse)
               relations-of-a-firm
               (lambda (use facts) (as-a-set (people-by use facts) (wanted-for facts)))
               (list sample)
               "there is no rule for a big shot"))
  (define (big-shots facts)
    "listing the big shots among {facts}"
    (people-by (the-use) facts))
  (for-any ((facts (a-firm 'supervisor)))
    (expect (big-shots facts) (wanted-for facts) as-a-set
      (mistake "someone who has no supervisor is left out"
               (filter (lambda (person) (fact-on 'supervisor person facts)) (wanted-for facts))))))
