(version 5)

(exercise "2.33" "map, append and length as accumulations"
  (about "Write each as one call of accumulate.")
  (hints "accumulate gives its operator one element, and the result for all the elements after it.
          What is that result, in each of the three?"
         "accumulate puts the operator in the place of each cons of the list, and the initial value
          in the place of the nil at its end.")

  (ask (map proc sequence) (append front back) (length sequence))
  (frame (define (map proc sequence)
           (accumulate (lambda (x rest) <??>) nil sequence))
         (define (append front back)
           (accumulate cons <??> <??>))
         (define (length sequence)
           (accumulate <??> 0 sequence)))
  (for-any 20 ((items (a-tree)) (more (list-of 0 3 (between 20 29))) (f (any-of square inc)))
    (expect (map f more) (fold-right (lambda (x rest) (cons (f x) rest)) '() more))
    (expect (append items more) (fold-right cons more items)
      (mistake "the two lists are exchanged" (fold-right cons items more)))
    (expect (length items) (count (lambda (x) #t) items)))
  (example (length '(a b c)) 3)
  (for ((name map append length))
    (uses name accumulate folds?)))

;;; The worked answer

;; accumulate puts its operator in the place of each cons, and its initial value in the place
;; of the final nil.
(define (map proc sequence)
  (accumulate (lambda (x rest) (cons (proc x) rest)) nil sequence))

;; So this copies front, with back at its end.
(define (append front back)
  (accumulate cons back front))

(define (length sequence)
  (accumulate (lambda (x count) (+ count 1)) 0 sequence))
