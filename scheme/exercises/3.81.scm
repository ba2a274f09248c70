(version 5)

(exercise "3.81" "A stream of random numbers that can be reset"
  (about "Each request gives one number. The symbol generate gives rand-update of the number before,
          which at first is random-init. The list (reset n) gives n. The requests have no end. Use
          no set!.")
  (hints "Without set!, where can the number before be kept?"
         "Pass it as an argument to a helper that makes the rest of the stream. Or map over the
          requests, and the stream of numbers one step late.")

  (allow-for-own-streams)
  (open-design)
  (reads)
  (with "mining")
  (given "3.1.2")
  (ask (random-numbers requests))
  (define (requesting items)
    "(stream-append (list->stream {items}) (stream-map (const 'generate) ones))"
    (if (null? items)
        (cons-stream 'generate (requesting '()))
        (cons-stream (car items) (requesting (cdr items)))))
  (define (numbers-for items before)
    (if (null? items)
        '()
        (let ((next (if (pair? (car items)) (cadar items) (rand-update before))))
          (cons next (numbers-for (cdr items) next)))))
  (define (assigns?)
    "whether the answer uses set!"
    (and (mentions? (needed-by 'random-numbers (filter a-definition? (written))) 'set!) #t))
  (for-any 20
           ((items (list-of 1 5 (one-of 'generate 'generate (list 'reset (between 1 9)))))
            (n (length items)))
    (expect (first-of n (random-numbers (requesting items))) (numbers-for items random-init)))
  (expect (assigns?) #f))

;;; The worked answer

;; The state has become an argument. Each number depends only on one request and the number
;; before it.
(define (random-numbers requests)
  (define (from before requests)
    (let ((request (stream-car requests)))
      (let ((number (if (eq? request 'generate) (rand-update before) (cadr request))))
        (cons-stream number (from number (stream-cdr requests))))))
  (from random-init requests))
