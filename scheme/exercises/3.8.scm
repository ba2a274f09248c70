(version 5)

(exercise "3.8" "A procedure that shows the order of evaluation"
  (about "(+ (f 0) (f 1)) is to be 0 if (f 0) is evaluated first, and 1 if (f 1) is. The check
          evaluates your definitions afresh for each order.")
  (hints "For the order to matter, what must one call of f leave behind for the next?"
         "Let f give the argument of the call before, and 0 the first time.")

  (like-the-text)
  (reads)
  (with "mining")
  (frame (define f <??>))
  (try (let* ((one (f 1)) (other (f 0))) (+ one other)) 1)
  (define (sum-after first second)
    "the sum of (f {first}) and then (f {second}), with a new f,"
    (let ((definitions (filter a-definition? (written))))
      (unless (definition-of 'f definitions) (lacking "`f` is not defined"))
      (theirs `(let ()
                 ,@(needed-by 'f definitions)
                 (let ((|the first| (f ,first))) (+ |the first| (f ,second)))))))
  (expect (sum-after 0 1) 0)
  (expect (sum-after 1 0) 1))

;;; The worked answer

;; f gives the argument of the call before it. So the sum is 0 plus whichever argument came
;; first.
(define f
  (let ((before 0))
    (lambda (x)
      (let ((result before))
        (set! before x)
        result))))
