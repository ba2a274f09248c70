(version 5)

(exercise "4.75" "unique"
  (about "(unique query) succeeds if the query has exactly one answer. Write uniquely-asserted, and
          install it with (put 'unique 'qeval uniquely-asserted). Then find all who supervise
          exactly one person.")
  (hints "How does negate try its query in one frame at a time? What does it keep, and what should
          unique keep?"
         "Keep the extended frame, and not the original one, so that the query's variables get their
          values.")

  (open-design)
  (try (length (query-results '(unique (job ?who (computer wizard))))) 1)
  (given "4.4" get)
  (ask (uniquely-asserted operands frames))
  (define (answers query)
    "the answers to {'query}"
    (unless (get 'unique 'qeval)
      (lacking "`unique` is not installed: add (put 'unique 'qeval uniquely-asserted)"))
    (query-results query))
  (define (number-of-answers query) "the number of answers to {'query}" (length (answers query)))
  (expect (answers '(unique (job ?who (computer wizard))))
          '((unique (job (Bitdiddle Ben) (computer wizard)))))
  (expect (answers '(unique (job ?who (computer programmer)))) '())
  (expect (answers '(unique (job ?who (computer juggler)))) '())
  (expect (number-of-answers '(and (job ?who ?job) (unique (job ?anyone ?job)))) 7))

;;; The worked answer

(define (has-one? s)
  (and (not (stream-null? s)) (stream-null? (stream-cdr s))))

;; Each frame is tried alone, as in negate. But what is passed on is the extended frame, so
;; unique can give values to variables.
(define (uniquely-asserted operands frames)
  (stream-flatmap (lambda (frame)
                    (let ((found (qeval (car operands) (singleton-stream frame))))
                      (if (has-one? found) found the-empty-stream)))
                  frames))

(put 'unique 'qeval uniquely-asserted)

(define with-one-person
  (query-results '(and (supervisor ?who ?boss) (unique (supervisor ?anyone ?boss)))))

(map caddr (map cadr with-one-person)) ; => ((Hacker Alyssa P) (Scrooge Eben))
