(version 2)

(exercise "3.19" "Whether a list has a cycle, in constant space"
  (about "As in exercise 3.18, but keep no record of the pairs that you have seen.")
  (find (cycle? items))
  (define (ring n k)
    "(let ((x (make-list {n} 'a))) (set-cdr! (last-pair x) (list-tail x {k})) x)"
    (let ((x (make-list n 'a))) (set-cdr! (last-pair x) (list-tail x k)) x))
  (example (cycle? (list 'a 'b 'c)) #f)
  (for-any 25 ((n (between 1 9)) (k (pick n)))
    (expect (cycle? (ring n k)) #t)
    (expect (cycle? (make-list n 'a)) #f))
  (beyond-the-text
    (grows space constant (n 20 200) (cycle? (iota n)))))
