(version 5)

(exercise "3.51" "When the elements of a stream are computed"
  (about "The three expressions are evaluated in turn. For each, list the numbers that show prints,
          as in '(1 2 3). Leave out the value that the REPL prints afterwards.")
  (hints "Which part of a stream is computed at once, when the stream is made?"
         "Only the first element is. After that, each is computed when it is first needed, and never
          again.")

  (with "counting")
  (try "(define x (stream-map show (stream-enumerate-interval 0 10)))"
       "(stream-ref x 2)")
  (program (define (show value)
             (display-line value)
             value))
  (define (printed-at step)
    (let* ((x #f)
           (made (printed-by (set! x (stream-map show (stream-enumerate-interval 0 10)))))
           (at-5 (printed-by (stream-ref x 5))))
      (step (list made at-5 (printed-by (stream-ref x 7))))))
  (predict by-define
    "What does (define x (stream-map show (stream-enumerate-interval 0 10))) print?"
    (printed-at first)
    ",trace (stream-map show (stream-enumerate-interval 0 10))")
  (predict by-first-ref
    "What does (stream-ref x 5) then print?"
    (printed-at second)
    ",trace (stream-ref x 5)")
  (predict by-second-ref
    "What does (stream-ref x 7) print after that?"
    (printed-at third)
    ",trace (stream-ref x 7)"))

;;; The worked answer

;; cons-stream evaluates the first element at once, and delays the rest.
(define by-define '(0))
(define by-first-ref '(1 2 3 4 5))

;; The delayed parts remember their values, so only the new elements are shown.
(define by-second-ref '(6 7))
