(version 2)

(exercise "3.18" "Whether a list has a cycle"
  (about "Say whether taking one cdr after another would go on for ever.")
  (find (cycle? items))
  (define (ring n k)
    "(let ((x (make-list {n} 'a))) (set-cdr! (last-pair x) (list-tail x {k})) x)"
    (let ((x (make-list n 'a))) (set-cdr! (last-pair x) (list-tail x k)) x))
  (example (cycle? (list 'a 'b 'c)) #f)
  (for-any 25 ((n (between 1 9)) (k (pick n)))
    (expect (cycle? (ring n k)) #t)
    (expect (cycle? (make-list n 'a)) #f))
  (expect (cycle? (let ((x (list 'a))) (list x x))) #f))
