(version 5)

(exercise "2.61" "Add an element to a set that is an ordered list"
  (about "The list is in increasing order, and stays so. Stop as soon as you know where x belongs.")
  (hints "What do you know about the rest of the list, once you have met an element that is larger
          than x?")

  (ask (adjoin-set x set))
  (for-any 60 ((x (between -1 9)) (set (an-ordered-set 6)))
    (expect (adjoin-set x set) (sort (delete-duplicates (cons x set)) <)
      (mistake "an element that is there already is added again" (sort (cons x set) <))))
  (example (adjoin-set 3 '(2 4)) '(2 3 4)))

;;; The worked answer

;; The search ends at the first element that is not smaller than x. On average that is
;; halfway, where the unordered version looks at every element before it adds one.
(define (adjoin-set x set)
  (cond ((null? set) (list x))
        ((= x (car set)) set)
        ((< x (car set)) (cons x set))
        (else (cons (car set) (adjoin-set x (cdr set))))))
