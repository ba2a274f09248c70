(version 5)

(exercise "3.53" "A stream that is added to itself"
  (about "Predict the elements, and describe them in a comment.")
  (hints "You know the first element. What is the first element of (add-streams s s)?")

  (try ",pairs s")
  (program (define s (cons-stream 1 (add-streams s s))))
  (predict first-five
    "What are the first five elements of s? Write them as a list."
    (first-of 5 s)
    ",trace (stream-ref s 1)"))

;;; The worked answer

;; Each element is the one before it, added to itself. So these are the powers of 2.
(define first-five '(1 2 4 8 16))
