(version 2)

(exercise "3.21" "Print a queue"
  (about "Print the items that are in the queue, from the front to the rear.")
  (ask (print-queue queue))
  (given "3.3.2")
  ;; It may print the items in any style, or give them for the top level to print.
  (define (shown items deletions)
    "reading what print-queue shows, after inserting {items} and deleting {deletions},"
    (define (items-in text)
      (map (lambda (c) (- (char->integer c) 48))
           (filter (lambda (c) (char<=? #\6 c #\9)) (string->list text))))
    (let ((q (make-queue)) (value #f))
      (for-each (lambda (x) (insert-queue! q x)) items)
      (for-each (lambda (i) (delete-queue! q)) (iota deletions))
      (let ((printed (items-in (with-output-to-string (lambda () (set! value (print-queue q)))))))
        (if (null? printed) (items-in (string value)) printed))))
  (example (shown '(7 8 9) 1) '(8 9))
  (for-any ((items (list-of 0 5 (between 6 9))) (deletions (pick (+ 1 (length items)))))
    (expect (shown items deletions) (drop items deletions))))
