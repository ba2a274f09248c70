(version 5)

(exercise "3.18" "Whether a list has a cycle"
  (about "Say whether taking one cdr after another would go on for ever.")
  (hints "A list may have the same element twice without a cycle. What is it that comes twice in a
          cycle?"
         "Remember the pairs that you have passed, and not their cars.")

  (find (cycle? items))
  (define (ring n k)
    "(let ((x (make-list {n} 'a))) (set-cdr! (last-pair x) (list-tail x {k})) x)"
    (let ((x (make-list n 'a))) (set-cdr! (last-pair x) (list-tail x k)) x))
  (example (cycle? (list 'a 'b 'c)) #f)
  (for-any 25 ((n (between 1 9)) (k (pick n)))
    (expect (cycle? (ring n k)) #t)
    (expect (cycle? (make-list n 'a)) #f))
  (expect (cycle? (let ((x (list 'a))) (list x x))) #f))

;;; The worked answer

;; It is a pair that must come again. An element that does proves nothing.
(define (cycle? items)
  (define (walk here passed)
    (cond ((not (pair? here)) false)
          ((memq here passed) true)
          (else (walk (cdr here) (cons here passed)))))
  (walk items '()))
