(version 5)

(exercise "2.36" "Accumulate several sequences in step"
  (about "Accumulate the first elements of the sequences, then the second elements, and so on.")
  (hints "How do you get a list of the first elements of all the sequences?")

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

;;; The worked answer

;; (map car sequences) is the first column, and (map cdr sequences) is all that is left
;; without it.
(define (accumulate-n op initial sequences)
  (if (null? (car sequences))
      nil
      (cons (accumulate op initial (map car sequences))
            (accumulate-n op initial (map cdr sequences)))))
