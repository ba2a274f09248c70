(version 5)

(exercise "3.63" "A stream of guesses that is made again and again"
  (about "Say why Louis's version is slower than the text's, and whether it would still be without
          memo-proc. To try that, enter (set! delay-remembers? #f).")
  (hints "In each version, is the stream that is mapped over the same object as the stream that is
          being made?"
         "Only a stream that is used again can gain from remembering. Count the calls of
          sqrt-improve that it takes to reach element n.")

  (try ",time (stream-ref (sqrt-stream 2) 1000)"
       ",time (stream-ref (louis-sqrt-stream 2) 1000)")
  (given "3.5.1"
         (define (sqrt-improve guess x) (average guess (/ x guess)))
         (define (sqrt-stream x)
           (define guesses
             (cons-stream 1. (stream-map (lambda (y) (sqrt-improve y x)) guesses)))
           guesses)
         (define (louis-sqrt-stream x)
           (cons-stream 1. (stream-map (lambda (y) (sqrt-improve y x)) (louis-sqrt-stream x))))))

;;; The worked answer

;; The text's version maps over the very stream that it is making, so each guess is one
;; improvement of a guess that is remembered. Louis's maps over a new stream, which maps over
;; another, and so on. Each of those works out all of its own guesses. Reaching element n
;; takes n improvements in one version, and 1 + 2 + ... + n in the other. For element 10, that
;; is 10 against 55.
;;
;; Without memo-proc nothing is remembered in either, and both take 55.
