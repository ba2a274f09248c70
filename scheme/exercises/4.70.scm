(version 5)

(exercise "4.70" "Why add-assertion! needs its let"
  (about "Say what goes wrong when a stream is assigned in terms of itself.")
  (hints "When is the second operand of cons-stream evaluated? What is the variable's value by
          then?")

  (try (let ((s (stream 1 2))) (set! s (cons-stream 0 s)) (stream-head s 4))))

;;; The worked answer

;; cons-stream delays its second operand. By the time that is forced, the variable has been
;; assigned, so the stream's rest is the stream itself. The new assertion repeats for ever, as
;; in ones, and all the old ones are lost.
(define assertions (stream 'b 'c))
(set! assertions (cons-stream 'a assertions))
(stream-ref assertions 2) ; => a

;; The let looks up the old stream at once, and gives it a name that is never assigned.
(set! assertions (stream 'b 'c))
(let ((old assertions))
  (set! assertions (cons-stream 'a old)))
(stream-ref assertions 2) ; => c
