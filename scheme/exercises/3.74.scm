(version 5)

(exercise "3.74" "Zero crossings, by mapping over a signal and its past"
  (about "Give sign-change-detector each element of sense-data and the one before it, which at first
          is 0.")
  (hints "The second stream must have, at each place, the element that the signal had one place
          earlier. What does it start with?")

  (allow-for-own-streams)
  (ask zero-crossings)
  (given "3.5.3"
         (define sense-data (list->stream '(-1 2 -1 -2 0 3 -1 1 2 2))))
  (frame (define zero-crossings (stream-map sign-change-detector sense-data <??>)))
  (define (changes signal) (map sign-change-detector signal (cons 0 signal)))
  (guess "define sense-data as a stream, or leave it to be supplied"
    (example (number? (car (first-of 1 zero-crossings))) #t))
  (expect (first-of 8 zero-crossings) (changes (first-of 8 sense-data))
    (mistake "the signal and its past are exchanged" (map - (changes (first-of 8 sense-data))))))

;;; The worked answer

;; With a 0 in front, the signal is one step late, so each element meets the one before it.
(define zero-crossings
  (stream-map sign-change-detector sense-data (cons-stream 0 sense-data)))
