(version 4)

(exercise "3.81" "A stream of random numbers that can be reset"
  (about "Each request gives one number. The symbol generate gives rand-update of the number before,"
         "which at first is random-init. The list (reset n) gives n. The requests have no end. Use no set!.")
  (open-design)
  (reads)
  (with "mining")
  (given "3.1.2")
  (ask (random-numbers requests))
  (define (requesting items)
    "[a stream of {items}, and then generate for ever]"
    (if (null? items) (cons-stream 'generate (requesting '())) (cons-stream (car items) (requesting (cdr items)))))
  (define (numbers-for items before)
    (if (null? items)
        '()
        (let ((next (if (pair? (car items)) (cadar items) (rand-update before))))
          (cons next (numbers-for (cdr items) next)))))
  (define (assigns?) "looking for a set! in the answer" (and (mentions? (needed-by 'random-numbers (filter a-definition? (written))) 'set!) #t))
  (for-any 20 ((items (list-of 1 5 (one-of 'generate 'generate (list 'reset (between 1 9))))) (n (length items)))
    (expect (first-of n (random-numbers (requesting items))) (numbers-for items random-init)))
  (expect (assigns?) #f))
