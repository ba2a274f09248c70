(version 5)

(exercise "3.56" "The numbers with no prime factors but 2, 3 and 5"
  (about "They come in increasing order, each once. Merge the multiples of S itself.")
  (hints "There are three streams to merge, and merge takes two. What can stand in the place of one
          of them?")

  (allow-for-own-streams)
  (find S)
  (given "3.5.3")
  (frame (define S (cons-stream 1 (merge <??> <??>))))
  (guess "define S as the stream"
    (expect (first-of 1 (value-of S)) '(1)))
  (example (first-of 16 (value-of S)) '(1 2 3 4 5 6 8 9 10 12 15 16 18 20 24 25)))

;;; The worked answer

;; Every element but the first is 2, 3 or 5 times a smaller element. merge keeps the order,
;; and drops a number that comes in two ways.
(define S
  (cons-stream 1 (merge (scale-stream S 2)
                        (merge (scale-stream S 3) (scale-stream S 5)))))
