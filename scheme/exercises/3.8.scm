(version 4)

(exercise "3.8" "A procedure that shows the order of evaluation"
  (about "(+ (f 0) (f 1)) is 0 if (f 0) is evaluated first, and 1 if (f 1) is."
         "The check evaluates your definitions afresh for each order.")
  (like-the-text)
  (reads)
  (with "mining")
  (frame (define f <??>))
  (try (let* ((one (f 1)) (other (f 0))) (+ one other)) 1)
  (define (sum-after first second)
    "adding (f {first}) and then (f {second}), with a new f,"
    (let ((definitions (filter a-definition? (written))))
      (unless (definition-of 'f definitions) (lacking "`f` is not defined"))
      (theirs `(let () ,@(needed-by 'f definitions) (let ((|the first| (f ,first))) (+ |the first| (f ,second)))))))
  (expect (sum-after 0 1) 0)
  (expect (sum-after 1 0) 1))
