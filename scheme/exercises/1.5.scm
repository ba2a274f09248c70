(version 5)

(exercise "1.5" "A test for the order of evaluation"
  (about "Predict what this interpreter does, which uses applicative order. Then say in a comment
          what one that uses normal order would do, and why. Ctrl-C stops a run.")
  (hints "When is the operand (p) evaluated, in each order?"
         "Applicative order evaluates every operand before the call. Normal order evaluates one only
          when its value is needed. Does test ever need its second one here?")

  (with "counting")
  (try ",steps (test 0 (p))"
       ",steps normal (test 0 (p))")
  (program (define (p) (p))
           (define (test number other)
             (if (zero? number) 0 other)))
  (predict result "What does (test 0 (p)) give here? Write 'never if it never gives a value."
    (value-or-never p (test 0 (p)))
    ",steps (test 0 (p))"))

;;; The worked answer

;; Applicative order evaluates the operands first. The value of (p) is the value of (p), and
;; so on for ever, so test is never entered.
(define result 'never)

;; Normal order puts the operands into the body as they are:
;;
;;   (test 0 (p))
;;   (if (zero? 0) 0 (p))
;;   0
;;
;; The if chooses its first branch, so (p) is never evaluated, and the result is 0.
