(version 5)

(exercise "3.39" "A serializer around only a part"
  (about "Of the five results in the text, which remain? Only the squaring is serialized in the
          first process, and its assignment is not.")
  (hints "Which steps of the first process can still fall between the reading and the writing of the
          second?"
         "Its two readings cannot be split, or come in the middle of the other process. Its writing
          can come anywhere after them.")

  (with "interleavings")
  (try (map (lambda (run) (final-x)) '(1 2 3 4 5 6)))
  (program (define (final-x)
             (define x 10)
             (define s (make-serializer))
             (define square-of-x (s (lambda () (* x x))))
             (parallel-execute (lambda () (set! x (square-of-x)))
                               (s (lambda () (set! x (+ x 1)))))
             x))
  (predict possible "List the possible values of x, in any order, as in '(1 2 3)."
    (outcomes 10 (append (serialized '(read read)) (list *)) (serialized (reading 1 inc)))
    "(map (lambda (run) (final-x)) (iota 50))" as-a-set))

;;; The worked answer

;; 101 and 121 come from the two orders. 100 comes if the second process runs between the
;; first one's squaring and its writing.
;;
;; 11 is possible too. The first process squares, the second reads 10, the first writes 100,
;; and the second writes 11. The serializer does not prevent that, since the first one's
;; writing is outside it.
;;
;; Only 110 is gone, since x cannot change between the two readings.
(define possible '(11 100 101 121))
