(version 5)

(exercise "4.25" "unless as a procedure"
  (about "Here unless is an ordinary procedure. Predict what (factorial 5) does in each order of
          evaluation, and explain it in a comment.")
  (hints "When is the second argument of unless evaluated, in applicative order? Does the condition
          have any say in that?")

  (with "counting")
  (try ",steps (factorial 2)" ",steps normal (factorial 2)")
  (program (define (unless condition usual exceptional)
             (if condition exceptional usual))
           (define (factorial n)
             (unless (= n 1) (* n (factorial (- n 1))) 1)))
  ;; In normal order an operand waits until it is needed, as it does here in a lambda.
  (define (in-normal-order n)
    ((unless (= n 1) (lambda () (* n (in-normal-order (- n 1)))) (lambda () 1))))
  (predict applicative
    "What does (factorial 5) give in applicative order? Write a number, or 'never if it gives
     nothing."
    (value-or-never factorial (factorial 5)) ",steps (factorial 2)")
  (predict normal
    "And what does it give in normal order?"
    (in-normal-order 5)
    ",steps normal (factorial 2)"))

;;; The worked answer

;; In applicative order all the operands of unless are evaluated before it is called. So each
;; factorial calls the next, whatever n is, and the recursion never ends.
(define applicative 'never)

;; In normal order the recursive call is evaluated only if the if in unless chooses it, and at
;; n = 1 it does not.
(define normal 120)
