(version 5)

(exercise "3.23" "A queue with two ends, and every operation in constant time"
  (about "Items can be added, seen and removed at either end. No operation may walk along the
          items.")
  (hints "To delete at the rear in a fixed number of steps, what must the last item know?"
         "Give each item a link to the one before it, as well as to the one after. A ring with one
          extra node, which stands for both ends, leaves no special cases.")

  (ask (make-deque) (empty-deque? d) (front-deque d) (rear-deque d)
       (front-insert-deque! d item) (rear-insert-deque! d item) (front-delete-deque! d)
       (rear-delete-deque! d))
  (given "3.3.2")
  (define (after step items)
    (case (car step)
      ((front-insert-deque!) (cons (third step) items))
      ((rear-insert-deque!) (append items (cddr step)))
      ((front-delete-deque!) (cdr items))
      (else (except-last-pair items))))
  (define (model steps) (fold after '() steps))
  (define (some-steps)
    (define (a-step n items)
      (let ((inserts `((rear-insert-deque! d ,n) (front-insert-deque! d ,n))))
        (apply
          one-of
          (if (null? items) inserts `(,@inserts (front-delete-deque! d) (rear-delete-deque! d))))))
    (fold (lambda (n steps) (append steps (list (a-step n (model steps)))))
          '()
          (iota (between 0 10) 1)))
  (define (deque-of n)
    "(let ((d (make-deque))) (for-each (lambda (x) (rear-insert-deque! d x)) (iota {n})) d)"
    (let ((d (make-deque))) (for-each (lambda (x) (rear-insert-deque! d x)) (iota n)) d))

  (example (let ((d (make-deque))) (rear-insert-deque! d 1) (front-deque d)) 1)
  (for-any 100 ((steps (some-steps)) (items (model steps))
                (calls (script '((d (make-deque))) steps
                               '((if (empty-deque? d)
                                     'empty
                                     (list (front-deque d) (rear-deque d)))))))
    (expect calls (if (null? items) 'empty (list (first items) (last items)))))
  (for ((operation empty-deque? front-deque rear-deque front-delete-deque! rear-delete-deque!))
    (grows steps constant (n 10 400) (operation (deque-of n))))
  (for ((operation front-insert-deque! rear-insert-deque!))
    (grows steps constant (n 10 400) (operation (deque-of n) 0))))

;;; The worked answer

;; A node is (item before . after). The nodes form a ring, in which the deque itself is one
;; node with no item. The front is the node after it, and the rear is the one before it.
(define (item node) (car node))
(define (before node) (cadr node))
(define (after node) (cddr node))

(define (link! left right)
  (set-cdr! (cdr left) right)
  (set-car! (cdr right) left))

(define (make-node item) (cons item (cons '() '())))

(define (make-deque)
  (let ((ends (make-node 'ends)))
    (link! ends ends)
    ends))

(define (empty-deque? d) (eq? (after d) d))

(define (end-node side d)
  (if (empty-deque? d) (error "the deque is empty") (side d)))

;; These give a symbol, so that the REPL does not print the ring.
(define (insert-between! left right item)
  (let ((node (make-node item)))
    (link! left node)
    (link! node right)
    'ok))

(define (unlink! node)
  (link! (before node) (after node))
  'ok)

(define (front-deque d) (item (end-node after d)))
(define (rear-deque d) (item (end-node before d)))
(define (front-insert-deque! d item) (insert-between! d (after d) item))
(define (rear-insert-deque! d item) (insert-between! (before d) d item))
(define (front-delete-deque! d) (unlink! (end-node after d)))
(define (rear-delete-deque! d) (unlink! (end-node before d)))
