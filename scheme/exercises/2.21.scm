(version 5)

(exercise "2.21" "Square each element of a list, directly and with map"
  (about "Give the list of the squares, in the same order.")
  (hints "In the first version, what is the first element of the result, and what is the rest of
          it?")

  (ask (square-list items))
  (frame (define (square-list items)
           (if (null? items) nil (cons <??> <??>)))
         (define (square-list-2 items)
           (map <??> <??>)))
  (for-any ((items (list-of 0 6 (between -9 9))))
    (expect (square-list items) (map square items)
      (mistake "the list is built backwards" (reverse (map square items)))))
  (example (square-list '(2 3)) '(4 9))
  (two-versions "one with `map` and one without" (uses square-list map)))

;;; The worked answer

(define (square-list items)
  (if (null? items)
      nil
      (cons (square (car items)) (square-list (cdr items)))))

;; map holds the walk down the list, so only the squaring is left to say.
(define (square-list-2 items)
  (map square items))
