(version 5)

(exercise "4.72" "Why the streams are interleaved"
  (about "Make these two procedures append their streams, and find a query that suffers.")
  (hints "When does stream-append get to its second stream?")

  (given "4.4")
  (changes disjoin flatten-stream)
  (try (query-driver-loop)))

;;; The worked answer

(add-rules! '((married Minnie Mickey)
              (rule (married ?x ?y) (married ?y ?x))))

(define (first-people query)
  (let ((answers (query-stream query)))
    (map (lambda (n) (caddr (cadr (stream-ref answers n)))) '(0 1 2))))

;; The first clause has infinitely many answers. Interleaving takes from each stream in turn,
;; so the second clause is heard too.
(define query '(or (married Mickey ?who) (job ?who (computer wizard))))
(first-people query) ; => (Minnie (Bitdiddle Ben) Minnie)

;; If the streams are appended, the second is never reached. It is the same in stream-flatmap,
;; when one frame has infinitely many extensions.
(define (interleave-delayed stream delayed) (stream-append-delayed stream delayed))
(first-people query) ; => (Minnie Minnie Minnie)
