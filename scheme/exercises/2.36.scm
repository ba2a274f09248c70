(version 2)

(exercise "2.36" "Accumulate several sequences in step"
  (about "Accumulate the first elements of the sequences, then the second elements, and so on.")
  (ask (accumulate-n op initial sequences))
  (frame (define (accumulate-n op initial sequences)
           (if (null? (car sequences))
               nil
               (cons (accumulate op initial <??>)
                     (accumulate-n op initial <??>)))))
  (for (((op initial) (+ 0) (* 1) (cons '())))
    (for-any 15 ((width (between 1 4)) (rows (list-of 1 4 (list-of width width (between 1 9)))))
      (expect (accumulate-n op initial rows)
              (apply map (lambda column (fold-right op initial column)) rows))))
  (example (accumulate-n + 0 '((1 2) (10 20))) '(11 22)))
