(version 5)

(exercise "4.21" "Recursion without define"
  (about "For part a, write an expression like the book's that computes a Fibonacci number. For part
          b, fill in f, which says whether x is even. It has no define or letrec inside, and does
          not call itself.")
  (hints "A procedure with no name cannot mention itself. How does the book's factorial get hold of
          itself?"
         "Each of the two procedures must be handed both of them again, in the same order, with a
          smaller n.")

  (try (f 10) #t)
  (ask (f x))

  (with "mining")
  (frame (define (f x)
           ((lambda (even? odd?) (even? even? odd? x))
            (lambda (ev? od? n) (if (= n 0) true (od? <??> <??> <??>)))
            (lambda (ev? od? n) (if (= n 0) false (ev? <??> <??> <??>))))))
  (define (helps-itself?)
    "whether f has a define or a letrec in it, or calls itself"
    (let* ((text (definition-of 'f (definitions-in (written))))
           (body (if text (cddr text) '())))
      (when (equal? (map name-defined (filter a-definition? body)) '(even? odd?))
        (lacking "f still has the book's two definitions inside"))
      (any (lambda (word) (and (mentions? body word) #t)) '(define letrec f))))
  (example (f 2) #t)
  (for-any 20 ((x (between 0 12)))
    (expect (f x) (even? x)))
  (beyond-the-text (expect (helps-itself?) #f)))

;;; The worked answer

;; Part a. The procedure gets itself as an argument, and passes itself on at each call.
((lambda (n)
   ((lambda (fib) (fib fib n))
    (lambda (self k)
      (if (< k 2)
          k
          (+ (self self (- k 1)) (self self (- k 2)))))))
 10) ; => 55

;; Part b. In the same way, both procedures are passed along.
(define (f x)
  ((lambda (even? odd?) (even? even? odd? x))
   (lambda (ev? od? n) (if (= n 0) true (od? ev? od? (- n 1))))
   (lambda (ev? od? n) (if (= n 0) false (ev? ev? od? (- n 1))))))
