(version 5)

(exercise "1.34" "A procedure applied to itself"
  (about "Predict what happens, and explain it in a comment.")
  (hints "Use the substitution model. What is the body of f, with f in the place of its parameter?"
         "Take one more step after that. What stands in the operator's place then?")

  (with "counting")
  (try ",steps (f square)")
  (program (define (f procedure) (procedure 2)))
  (predict result
    "What does (f f) give? Write 'error if it ends in an error, or 'never if it never ends."
    (value-or-error (value-or-never f (f f)))
    ",steps (f f)"))

;;; The worked answer

;; (f f) becomes (f 2), and that becomes (2 2). The number 2 is not a procedure, so it cannot
;; be applied.
(define result 'error)
