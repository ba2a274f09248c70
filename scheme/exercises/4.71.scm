(version 5)

(exercise "4.71" "Queries without explicit delays"
  (about "Take the delays out of these two procedures, and find a query that suffers.")
  (hints "Without the delay, what must be done before the first matching assertion can be given?"
         "Take a rule that uses itself without end, such as the one for married in section 4.4.3.")

  (given "4.4")
  (changes simple-query disjoin)
  (try (query-driver-loop)))

;;; The worked answer

(add-rules! '((married Minnie Mickey)
              (rule (married ?x ?y) (married ?y ?x))))

;; With the delay, the rules are applied only when more answers are wanted. This query has no
;; end, but its answers come.
(stream-car (query-stream '(married Mickey ?who))) ; => (married Mickey Minnie)

;; Louis's version applies the rules before it gives anything. The rule's body is a simple
;; query too, so the recursion never returns, and no answer is ever printed.
(define (louis-simple-query pattern frames)
  (stream-flatmap (lambda (frame)
                    (stream-append (find-assertions pattern frame) (apply-rules pattern frame)))
                  frames))

;; His disjoin has the same fault, for a rule that uses itself in a later clause of an or. The
;; rule of exercise 4.64 would not give even its first answer.
