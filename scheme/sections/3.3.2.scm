;;; Section 3.3.2: queues. A queue is a pair of pointers, to the first and last pairs of a list.

(define (make-queue) (cons '() '()))
(define (front-ptr queue) (car queue))
(define (rear-ptr queue) (cdr queue))
(define (set-front-ptr! queue pair) (set-car! queue pair))
(define (set-rear-ptr! queue pair) (set-cdr! queue pair))
(define (empty-queue? queue) (null? (front-ptr queue)))

(define (front-queue queue)
  (when (empty-queue? queue) (error "an empty queue has no front"))
  (car (front-ptr queue)))

(define (insert-queue! queue item)
  (let ((end (list item)))
    (if (empty-queue? queue) (set-front-ptr! queue end) (set-cdr! (rear-ptr queue) end))
    (set-rear-ptr! queue end)
    queue))

(define (delete-queue! queue)
  (when (empty-queue? queue) (error "nothing can be deleted from an empty queue"))
  (set-front-ptr! queue (cdr (front-ptr queue)))
  queue)
