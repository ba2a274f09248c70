(version 2)

(exercise "3.56" "The numbers with no prime factors but 2, 3 and 5"
  (about "They come in increasing order, each once. Merge the multiples of S itself.")
  (find S)
  (given "3.5.3")
  (frame (define S (cons-stream 1 (merge <??> <??>))))
  (guess "define S as the stream"
    (expect (first-of 1 (value-of S)) '(1)))
  (example (first-of 16 (value-of S)) '(1 2 3 4 5 6 8 9 10 12 15 16 18 20 24 25)))
