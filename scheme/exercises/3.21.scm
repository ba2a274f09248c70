(version 5)

(exercise "3.21" "Print a queue"
  (about "Print the items that are in the queue, from the front to the rear. Explain in a comment
          what Ben saw.")
  (hints "A queue is one pair. What does the printer show for its car, and what for its cdr?")

  (ask (print-queue queue))
  (given "3.3.2")
  ;; It may print the items in any style, or give them for the top level to print.
  (define (shown items deletions)
    "the items that print-queue shows, if you insert {'items} and then delete {deletions},"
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

;;; The worked answer

;; A queue is a pair of two pointers into one list. The printer shows its car, which is the
;; whole list, and then its cdr, which is the last pair again. So the last item seems to come
;; twice. Deleting moves only the front pointer, so the rear one still leads to the old last
;; item when the queue is empty.
(define (print-queue queue)
  (display (front-ptr queue))
  (newline))

(define q (make-queue))
(insert-queue! (insert-queue! q 'a) 'b) ; => ((a b) b)
(delete-queue! (delete-queue! q)) ; => (() b)
