(version 5)

(exercise "2.62" "The union of ordered lists, in linear time"
  (about "Both lists are in increasing order. Go through each only once.")
  (hints "Where must the smallest element of the union be?"
         "Compare the two first elements. Take the smaller, and go on without it. If they are equal,
          take one and go on without both.")

  (ask (union-set a b))
  (for-any 60 ((a (an-ordered-set 5)) (b (an-ordered-set 5)))
    (expect (union-set a b) (sort (delete-duplicates (append a b)) <)
      (mistake "an element of both sets comes twice" (sort (append a b) <))))
  (example (union-set '(1 3) '(2 3)) '(1 2 3))
  (grows steps linear (n 50 400) (union-set (iota n 0 2) (iota n 1 2))))

;;; The worked answer

;; Every step takes an element off at least one of the lists, so the steps are linear in their
;; lengths.
(define (union-set a b)
  (cond ((null? a) b)
        ((null? b) a)
        ((< (car a) (car b)) (cons (car a) (union-set (cdr a) b)))
        ((> (car a) (car b)) (cons (car b) (union-set a (cdr b))))
        (else (cons (car a) (union-set (cdr a) (cdr b))))))
