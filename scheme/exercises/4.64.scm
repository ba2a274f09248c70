(version 5)

(exercise "4.64" "A rule that never ends"
  (about "Louis's rule is below, in the place of the text's. Explain why the query gives an answer,
          and then never ends.")
  (hints "When the and is reached, which of the variables in its first clause have values?"
         "That clause asks who outranks whom, with nothing known. Which rule answers that, and what
          does it ask in its turn?")

  (program "4.4"
           (add-rules! '((rule (outranked-by ?low ?high)
                               (or (supervisor ?low ?high)
                                   (and (outranked-by ?next ?high) (supervisor ?low ?next)))))))
  (try "(trace-queries)" "(query-results '(outranked-by (Bitdiddle Ben) ?who))"))

;;; The worked answer

;; The first clause of the or finds Ben's supervisor, and that answer is printed.
(define answers (query-stream '(outranked-by (Bitdiddle Ben) ?who)))
(stream-car answers) ; => (outranked-by (Bitdiddle Ben) (Warbucks Oliver))

;; The and then starts with (outranked-by ?next ?high), in which neither variable has a value.
;; To answer that, the same rule asks the very same question again, and so on without end.
;;
;; The text's rule asks (supervisor ?low ?next) first. So each recursive question is about
;; someone higher up, and they stop at the top.
