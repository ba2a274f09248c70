(version 5)

(exercise "2.23" "Call a procedure on each element, for its effect"
  (about "Go from the first element to the last. It does not matter what for-each gives.")
  (hints "Two things must be done for each element, one after the other. Which special form lets a
          branch have two expressions?")

  (ask (for-each proc items))
  (for-any ((items (list-of 0 6 (between 1 99))) (value (one-of #t #f)))
    (expect (numbers-printed (for-each (lambda (x) (displayln x) value) items)) items
      (mistake "the elements are visited from the last to the first" (reverse items))))
  (example (numbers-printed (for-each displayln '(1 2))) '(1 2)))

;;; The worked answer

;; A clause of cond may have several expressions, which are evaluated in order. A branch of if
;; may not.
(define (for-each proc items)
  (cond ((null? items) true)
        (else (proc (car items))
              (for-each proc (cdr items)))))
