(version 5)

(exercise "3.22" "A queue as a procedure with local state"
  (about "make-queue gives a procedure that takes messages. The other three send them.")
  (hints "The two pointers are now local variables. What takes the place of set-front-ptr!?"
         "Move the text's operations inside, with set! on front and rear. For the insertion,
          dispatch gives a procedure that takes the item.")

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
      "the front of a new queue, after the steps {'steps},"
      (let ((q (make-queue)))
        (for-each (lambda (step) (if (pair? step) (let ((x (cadr step))) insert!) delete!)) steps)
        front))
    (define (model steps)
      (fold (lambda (step items) (if (pair? step) (append items (cdr step)) (cdr items)))
            '()
            steps))
    ;; The queue may become empty on the way, but is not so at the end.
    (define (some-steps)
      (fold (lambda (n steps)
              (append steps
                      (list (if (and (pair? (model steps)) (= (pick 2) 1)) 'delete `(insert ,n)))))
            '()
            (iota (between 0 9) 1)))
    ;; The book names no message for this, so it is judged only if one of the usual ones is
    ;; taken.
    (define (knows-when-empty?)
      "whether the queue says that it is empty before an insertion, and not after it"
      (let* ((q (make-queue)) (x 1)
             (reply (lambda messages (guard (problem (#t 'not-taken)) (send q messages))))
             (before (reply 'empty-queue? 'empty?)))
        insert!
        (or (equal? before (reply 'no-such-message))
            (and before (not (reply 'empty-queue? 'empty?))))))
    (beyond-the-text
      (expect (procedure? (make-queue)) #t))
    (guess "define insert-queue!, delete-queue! and front-queue, which send your messages"
      (expect (front-after '((insert 1))) 1)
      (expect (front-after '((insert 1) (insert 1) delete)) 1))
    (for-any ((steps (append (some-steps) '((insert 10)))))
      (expect (front-after steps) (car (model steps))))
    (guess "have the message empty-queue? give #t or #f"
      (expect (knows-when-empty?) #t))))

;;; The worked answer

;; The variables front and rear take the place of the pair of pointers. The list of items is
;; just as it was.
(define (make-queue)
  (let ((front '()) (rear '()))
    (define (first-pair)
      (if (null? front) (error "the queue is empty") front))
    (define (insert! item)
      (let ((new-pair (list item)))
        (if (null? front)
            (set! front new-pair)
            (set-cdr! rear new-pair))
        (set! rear new-pair)))
    (define (dispatch message)
      (cond ((eq? message 'empty?) (null? front))
            ((eq? message 'front) (car (first-pair)))
            ((eq? message 'insert!) insert!)
            ((eq? message 'delete!) (set! front (cdr (first-pair))))
            (else (error "a queue does not take the message" message))))
    dispatch))

(define (insert-queue! q item) ((q 'insert!) item) q)
(define (delete-queue! q) (q 'delete!) q)
(define (front-queue q) (q 'front))
