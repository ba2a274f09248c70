(version 5)

(exercise "5.36" "The order in which compiled operands are evaluated"
  (about "Say in which order the compiled code evaluates operands, and where that is decided. Then
          change it, and say what the change costs.")
  (hints "Why is the text's order the handy one, if the list is built with cons?"
         "From left to right, each value belongs at the end of the list. Either append each, or cons
          them all and reverse once.")

  (given "5.5")
  (changes construct-arglist)
  (try (show-code (compile '(f a b) 'val 'next))))

;;; The worked answer

(define example '((lambda (x) (list (begin (set! x (+ x 1)) x) x)) 1))

;; The order is from right to left, because construct-arglist reverses the operands' code.
;; Then each value can simply be consed on.
(run-code (compile example 'val 'next)) ; => (2 1)

;; From left to right, consing builds the list backwards. So every call pays for a reverse at
;; run time, in proportion to its number of operands. Adding each value at the end, as the
;; evaluator does, would cost in proportion to the square of that number.
(define from-right-to-left construct-arglist)

(define (construct-arglist codes)
  (append-instruction-sequences (from-right-to-left (reverse codes))
                                (assigning 'argl '(argl) '(op reverse) '(reg argl))))

(add-operations! '(reverse))

(run-code (compile example 'val 'next)) ; => (2 2)
