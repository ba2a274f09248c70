(version 5)

(exercise "3.19" "Whether a list has a cycle, in constant space"
  (about "As in exercise 3.18, but keep no record of the pairs that you have seen.")
  (hints "Two runners set out on a track, one faster than the other. What happens if the track is a
          loop?"
         "Move one pointer by one cdr at each step, and another by two. Either the fast one comes to
          an end, or the two meet.")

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

;;; The worked answer

;; Once both pointers are in a cycle, the fast one gains one pair at each step, so it cannot
;; jump over the slow one. The process is iterative, and holds just the two pointers.
(define (cycle? items)
  (define (race slow fast)
    (cond ((not (and (pair? fast) (pair? (cdr fast)))) false)
          ((eq? (cdr slow) (cddr fast)) true)
          (else (race (cdr slow) (cddr fast)))))
  (race items items))
