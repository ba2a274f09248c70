(version 5)

(exercise "3.46" "A test-and-set! that is not atomic"
  (about "This test-and-set! is an ordinary procedure, so another process may run in the middle of
          it. Draw a timing diagram in which two processes both get the mutex.")
  (hints "Between which two steps of the procedure must the other process come?")

  (try (map (lambda (run) (processes-that-acquire)) '(1 2 3 4 5 6)))
  (given (define (processes-that-acquire)
           (define is-held false)
           (define (plain-test-and-set!)
             (or is-held (begin (set! is-held true) false)))
           (define results (list 0 0))
           (define (process place)
             (lambda () (if (not (plain-test-and-set!)) (set-car! place 1))))
           (parallel-execute (process results) (process (cdr results)))
           (apply + results))))

;;; The worked answer

;; Both processes test the cell before either has set it:
;;
;;   Peter   finds false                 sets true, goes in
;;   Paul                  finds false                        sets true, goes in
;;
;; So in some runs 2 processes acquire the mutex, where there should only ever be 1.
