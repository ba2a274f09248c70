(version 3)

(exercise "4.21" "Recursion without define"
  (about "f says whether x is even. It has no define or letrec inside, and does not call itself.")
  (ask (f x))
  (reads)
  (with "mining")
  (frame (define (f x)
           ((lambda (even? odd?) (even? even? odd? x))
            (lambda (ev? od? n) (if (= n 0) true (od? <??> <??> <??>)))
            (lambda (ev? od? n) (if (= n 0) false (ev? <??> <??> <??>))))))
  (define (helps-itself?)
    "asking whether f has a define or a letrec in it, or calls itself"
    (let ((text (definition-of 'f (definitions-in (written)))))
      (and text (any (lambda (word) (mentions? (cddr text) word)) '(define letrec f)))))
  (example (f 2) #t)
  (for-any 20 ((x (between 0 12)))
    (expect (f x) (even? x)))
  (beyond-the-text (expect (helps-itself?) #f)))
