(version 5)

(exercise "3.40" "A square and a cube at the same time"
  (about "One process squares x, and another cubes it. List the values that are possible without a
          serializer, and with one.")
  (hints "Each x in a product is read separately. How many of those readings can come after the
          other process has written?"
         "Think in powers of 10. Whoever writes last decides the result, from the values that they
          have read.")

  (with "interleavings")
  (try (map (lambda (run) (final-x identity)) '(1 2 3 4 5 6)))
  (program ;; protect is identity, or else a serializer.
           (define (final-x protect)
             (define x 10)
             (parallel-execute (protect (lambda () (set! x (* x x))))
                               (protect (lambda () (set! x (* x x x)))))
             x))
  (predict unserialized
    "List the values that are possible with no serializer, in any order, as in '(1 2 3)."
    (outcomes 10 (reading 2 *) (reading 3 *))
    "(map (lambda (run) (final-x identity)) (iota 50))" as-a-set)
  (predict with-serializer "List those that remain if both are serialized."
    (outcomes 10 (serialized (reading 2 *)) (serialized (reading 3 *)))
    "(map (lambda (run) (final-x (make-serializer))) (iota 50))" as-a-set))

;;; The worked answer

;; If the squarer writes last, each of its two readings gave 10 or 1000. If the cuber does,
;; each of its three gave 10 or 100. That makes every power of 10 from the second to the
;; sixth.
(define unserialized '(100 1000 10000 100000 1000000))

;; The square of the cube and the cube of the square are the same.
(define with-serializer '(1000000))
