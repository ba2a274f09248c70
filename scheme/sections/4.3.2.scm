;;; Section 4.3.2: the parser of sentences, defined inside the evaluator with amb.

(load-section "4.3")

(define parser-definitions
  '((define nouns '(noun student professor cat class))
    (define verbs '(verb studies lectures eats sleeps))
    (define articles '(article the a))
    (define prepositions '(prep for to in by with))

    (define *unparsed* '())
    (define (parse words)
      (set! *unparsed* words)
      (let ((tree (parse-sentence)))
        (if (null? *unparsed*) tree (amb))))

    (define (parse-word word-list)
      (require (and (pair? *unparsed*) (memq (car *unparsed*) (cdr word-list))))
      (let ((tree (list (car word-list) (car *unparsed*))))
        (set! *unparsed* (cdr *unparsed*))
        tree))

    ;; The phrase as it is, or with any number of prepositional phrases after it.
    (define (with-any-phrases kind phrase)
      (amb phrase (with-any-phrases kind (list kind phrase (parse-prepositional-phrase)))))

    (define (parse-sentence) (list 'sentence (parse-noun-phrase) (parse-verb-phrase)))
    (define (parse-noun-phrase) (with-any-phrases 'noun-phrase (parse-simple-noun-phrase)))
    (define (parse-verb-phrase) (with-any-phrases 'verb-phrase (parse-word verbs)))
    (define (parse-simple-noun-phrase)
      (list 'simple-noun-phrase (parse-word articles) (parse-word nouns)))
    (define (parse-prepositional-phrase)
      (list 'prep-phrase (parse-word prepositions) (parse-noun-phrase)))))

(for-each (lambda (definition) (ambeval definition the-global-environment list list))
          parser-definitions)
