(version 5)

(exercise "4.76" "A faster and"
  (about "Process the clauses of an and apart from each other, and merge the frames that agree.
          qeval calls your conjoin.")
  (hints "Which procedure of the unifier adds one binding to a frame, or says that it does not fit?"
         "Add each binding of one frame to the other with extend-if-possible. Think about what not
          and lisp-value do when they run apart from the other clauses.")

  (given "4.4")
  (changes conjoin)
  (try (query-results '(and (job ?who (computer . ?kind)) (salary ?who ?amount)))))

;;; The worked answer

;; It gives a frame with the bindings of both, or the symbol failed.
(define (merge-frames one other)
  (if (or (null? one) (eq? other 'failed))
      other
      (merge-frames (cdr one)
                    (unify-match (binding-variable (car one)) (binding-value (car one)) other))))

(define (compatible-frames these those)
  (stream-flatmap (lambda (one)
                    (stream-filter (lambda (frame) (not (eq? frame 'failed)))
                                   (stream-map (lambda (other) (merge-frames one other)) those)))
                  these))

;; not and lisp-value need the bindings of the other clauses, so they still filter what has
;; been found.
(define (filter? query) (memq (type query) '(not lisp-value)))

(define (conjoin conjuncts frames)
  (define (from-one frame)
    (define (next left found)
      (cond ((null? left) found)
            ((filter? (car left)) (next (cdr left) (qeval (car left) found)))
            (else (next (cdr left)
                        (compatible-frames found (qeval (car left) (singleton-stream frame)))))))
    (next conjuncts (singleton-stream frame)))
  (stream-flatmap from-one frames))

(length (query-results '(and (job ?who (computer . ?kind)) (salary ?who ?amount)))) ; => 5
(length (query-results '(lives-near ?one ?other))) ; => 8

;; There is a price. A recursive rule such as outranked-by ended only because an earlier
;; clause narrowed down its question. Run apart, it never ends.
