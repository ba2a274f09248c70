(version 5)

(exercise "4.58" "Big shots"
  (about "A big shot works in a division, and has no supervisor in that division. They may have no
          supervisor at all.")
  (hints "Does your rule find Oliver Warbucks, whom nobody supervises?"
         "Put the whole of \"has a supervisor who works in the division\" inside one not.")

  (try (query-results '(big-shot ?who accounting)) ((big-shot (Scrooge Eben) accounting)))
  (with "mining" "4.4" "rules")
  (frame (load-section "4.4")
         (add-rules! '((rule (big-shot ?person ?division) <??>))))
  (define (wanted-for facts)
    (define (division person) (and person (car (fact-on 'job person facts))))
    (filter (lambda (person)
              (not (eq? (division person) (division (fact-on 'supervisor person facts)))))
            (map car (rows 'job facts))))
  (define (people-by query facts) (asking facts (query '?person '?division) '?person 99))
  (define-once the-query
    (relation-like 'big-shot "shot"
                   (lambda (query) (member ben (people-by query `((job ,ben (computer wizard))))))))
  (define (big-shots facts)
    "the big shots among {facts}"
    (people-by (the-query) facts))
  (for-any ((facts (a-firm 'supervisor)))
    (expect (big-shots facts) (wanted-for facts) as-a-set
      (mistake "someone who has no supervisor is left out"
               (filter (lambda (person) (fact-on 'supervisor person facts)) (wanted-for facts))))))

;;; The worked answer

(load-section "4.4")

;; The not covers both clauses, so it also succeeds for someone with no supervisor.
(add-rules! '((rule (big-shot ?person ?division)
                    (and (job ?person (?division . ?title))
                         (not (and (supervisor ?person ?boss)
                                   (job ?boss (?division . ?other-title))))))))

(map caadr (query-results '(big-shot ?who ?where))) ; => (Bitdiddle Warbucks Scrooge)
