(version 5)

(exercise "3.50" "Map over several streams"
  (about "Apply proc to the first elements of the streams, then to the second elements, and so on.")
  (hints "Put the text's stream-map for one stream beside this. Where it has one stream, you have a
          list of them.")

  (allow-for-own-streams)
  (ask (stream-map proc . streams))
  (frame (define (stream-map proc . streams)
           (if (<??> (car streams))
               the-empty-stream
               (<??> (apply proc (map <??> streams))
                     (apply stream-map proc (map <??> streams))))))
  (expect (first-of 3 (stream-map square (counting-from 1))) '(1 4 9))
  (example (first-of 2 (stream-map + (counting-from 1) (counting-from 10))) '(11 13))
  (for-any 20 ((n (between 0 4)) (rows (list-of 1 3 (list-of n n (between 1 9))))
               (call (code `(stream-map list ,@(map (lambda (row) `(stream-with ',row)) rows)))))
    (expect (first-of 5 call) (apply map list rows))))

;;; The worked answer

;; The rest is made by cons-stream, so no stream is advanced until the next element is wanted.
;; The streams are taken to end together.
(define (stream-map proc . streams)
  (if (stream-null? (car streams))
      the-empty-stream
      (cons-stream (apply proc (map stream-car streams))
                   (apply stream-map proc (map stream-cdr streams)))))
