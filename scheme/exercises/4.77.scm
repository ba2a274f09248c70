(version 5)

(exercise "4.77" "Filters that wait for their variables"
  (about "Make not and lisp-value wait until their variables have values, but no longer. qeval calls
          your conjoin.")
  (hints "How can you tell whether a pattern still has an unbound variable in a given frame?"
         "For each frame, choose which clause to do next: a filter that is ready, if there is one,
          and otherwise a clause that binds.")

  (given "4.4")
  (changes conjoin)
  (try (query-results '(and (not (job ?who (computer . ?kind))) (supervisor ?who ?boss)))))

;;; The worked answer

(define (filter? query) (memq (type query) '(not lisp-value)))

(define (all-bound? query frame)
  (define result true)
  (instantiate query frame (lambda (variable frame) (set! result false)))
  result)

;; A filter goes as soon as it is ready. Some never are, since a not may have variables of its
;; own: those go last.
(define (next-clause conjuncts frame)
  (or (find (lambda (query) (and (filter? query) (all-bound? query frame))) conjuncts)
      (find (lambda (query) (not (filter? query))) conjuncts)
      (car conjuncts)))

(define (conjoin conjuncts frames)
  (define (from-one frame)
    (let ((next (next-clause conjuncts frame)))
      (conjoin (filter (lambda (query) (not (eq? query next))) conjuncts)
               (qeval next (singleton-stream frame)))))
  (if (empty-conjunction? conjuncts)
      frames
      (stream-flatmap from-one frames)))

;; The order of the clauses no longer matters here.
(length (query-results '(and (not (job ?who (computer . ?kind))) (supervisor ?who ?boss)))) ; => 3
(length (query-results '(and (lisp-value > ?pay 70000) (salary ?who ?pay)))) ; => 2

;; A filter waits only within its own and. For one to outlast the body of a rule, the frame
;; would have to carry it, as the book suggests.
