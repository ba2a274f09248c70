(version 2)

(exercise "3.22" "A queue as a procedure with local state"
  (about "make-queue gives a procedure that takes messages. The other three send them.")
  (ask (make-queue))
  (frame (define (make-queue)
           (let ((front <??>) (rear <??>))
             (define (dispatch message) <??>)
             dispatch)))
  (either (((operations insert! delete! front)
            ((ask (insert-queue! q item) (delete-queue! q) (front-queue q))
             (insert-queue! q x) (delete-queue! q) (front-queue q))
            ((ask)
             (send q '(insert-queue! insert! insert-queue insert) x)
             (send q '(delete-queue! delete! delete-queue delete))
             (send q '(front-queue front)))))
    operations
    (define (front-after steps)
      "asking for the front of a new queue after {steps}"
      (let ((q (make-queue)))
        (for-each (lambda (step) (if (pair? step) (let ((x (cadr step))) insert!) delete!)) steps)
        front))
    (define (model steps)
      (fold (lambda (step items) (if (pair? step) (append items (cdr step)) (cdr items))) '() steps))
    ;; The queue may become empty on the way, but is not so at the end.
    (define (some-steps)
      (fold (lambda (n steps)
              (append steps (list (if (and (pair? (model steps)) (= (pick 2) 1)) 'delete `(insert ,n)))))
            '()
            (iota (between 0 9) 1)))
    ;; The book names no message for this, so it is judged only if one of the usual ones is taken.
    (define (knows-when-empty?)
      "sending the message that asks whether it is empty, before an insertion and after,"
      (let* ((q (make-queue)) (x 1)
             (reply (lambda messages (guard (problem (#t 'not-taken)) (send q messages))))
             (before (reply 'empty-queue? 'empty?)))
        insert!
        (or (equal? before (reply 'no-such-message))
            (and before (not (reply 'empty-queue? 'empty?))))))
    (beyond-the-text
      (expect (procedure? (make-queue)) #t))
    (guess "define insert-queue!, delete-queue! and front-queue, which send your messages"
      (example (front-after '((insert 1))) 1)
      (expect (front-after '((insert 1) (insert 1) delete)) 1))
    (for-any ((steps (append (some-steps) '((insert 10)))))
      (expect (front-after steps) (car (model steps))))
    (guess "have the message empty-queue? give #t or #f"
      (expect (knows-when-empty?) #t))))
