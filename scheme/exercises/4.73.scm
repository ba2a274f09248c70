(version 5)

(exercise "4.73" "Why flatten-stream delays"
  (about "Take the delay out of flatten-stream, and say what goes wrong.")
  (hints "interleave is an ordinary procedure. When is its second operand evaluated?")

  (given "4.4")
  (changes flatten-stream)
  (try (query-driver-loop)))

;;; The worked answer

(define (singletons-from n) (cons-stream (singleton-stream n) (singletons-from (+ n 1))))

;; With the delay, an infinite stream of streams can be flattened.
(stream-ref (flatten-stream (singletons-from 0)) 5) ; => 5

;; Without it, the recursive call is an operand of an ordinary procedure, and is evaluated
;; first. So the whole stream of streams is gone through before one element is given. If that
;; stream is infinite, as a stream of frames may be, nothing is ever given.
(define (flatten-at-once streams)
  (if (stream-null? streams)
      the-empty-stream
      (let ((others (flatten-at-once (stream-cdr streams))))
        (interleave-delayed (stream-car streams) (delay others)))))
