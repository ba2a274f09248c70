(version 5)

(exercise "4.74" "A simpler stream-flatmap"
  (about "simple-flatten takes a stream of streams, each of which is empty or has one element. Fill
          it in. Then say in a comment whether using it changes the query system's behaviour.")
  (hints "Which of the inner streams have anything to give? And how do you get it out of one that
          has?")

  (like-the-text)
  (try (stream->list (simple-flatten (stream (stream 1) (stream) (stream 2)))) (1 2))
  (given "4.4")
  (ask (simple-flatten streams))
  (frame (define (simple-stream-flatmap procedure s) (simple-flatten (stream-map procedure s)))
         (define (simple-flatten streams) (stream-map <??> (stream-filter <??> streams))))
  (allow-for-own-streams)
  (define (flattened lists)
    "the elements of simple-flatten of the streams {lists}"
    (stream->list (simple-flatten (list->stream (map list->stream lists)))))
  (for-any ((lists (list-of 0 5 (list-of 0 1 (one-of 1 '() 2)))))
    (expect (flattened lists) (apply append lists))))

;;; The worked answer

(define (simple-stream-flatmap procedure s) (simple-flatten (stream-map procedure s)))

;; The behaviour does not change. Interleaving a stream of one element with others puts that
;; element first and then the others, just as appending does. So the same frames come in the
;; same order.
(define (simple-flatten streams)
  (stream-map stream-car
              (stream-filter (lambda (s) (not (stream-null? s))) streams)))
