(version 5)

(exercise "4.65" "Why one wheel is listed four times"
  (about "Explain why Oliver Warbucks is listed four times.")
  (hints "The body of the rule has three variables, but the answer shows only one. In how many ways
          can the other two be chosen?")

  (given "4.4")
  (try "(trace-queries)"
       "(query-results '(wheel ?who))"))

;;; The worked answer

;; The system gives an answer for each frame that satisfies the rule's body, and does not look
;; for repeats. Warbucks is a wheel through Ben, who supervises three people, and through Eben
;; Scrooge, who supervises one. That makes four frames, which differ only in variables that
;; are not shown.
(define ways
  (query-results '(and (supervisor ?middle (Warbucks Oliver)) (supervisor ?bottom ?middle))))

(map (lambda (way) (car (cadr (cadr way)))) ways) ; => (Bitdiddle Scrooge Bitdiddle Bitdiddle)
