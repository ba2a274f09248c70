(version 5)

(exercise "1.4" "An operator that is a compound expression"
  (about "Predict the two values. Then say in a comment what the procedure does, and how.")
  (hints "What kind of thing is the value of the if?"
         "The operator of a combination is evaluated just as its operands are. Here its value is one
          of two procedures.")

  (try ",steps (a-plus-abs-b 1 2)")
  (program (define (a-plus-abs-b x y)
             ((if (positive? y) + -) x y)))
  (predict with-positive (a-plus-abs-b 3 4) ",steps (a-plus-abs-b 3 4)")
  (predict with-negative (a-plus-abs-b 3 -5) ",steps (a-plus-abs-b 3 -5)"))

;;; The worked answer

;; The if gives a procedure, which is then applied to the two numbers. It gives + if the
;; second number is positive, and otherwise it gives -. Subtracting a negative number adds its
;; magnitude, so either way the result is the first number plus the absolute value of the
;; second.
(define with-positive 7)
(define with-negative 8)
