(version 5)

(exercise "2.38" "Folding from the left and from the right"
  (about "Predict the four values. Both folds are predefined. Then say in a comment what must be
          true of an operator, for the two folds always to agree.")
  (hints "Write out each fold as nested calls, with the operator between the elements. Where does
          the initial value stand in each?"
         "The two differ in how the calls are grouped, and also in which end the initial value is
          at. Each difference needs a property of its own.")

  (try (fold-left list nil '(a b)))
  (predict right-quotient (fold-right / 1 (list 1 2 3))
    ",trace (fold-right (lambda (a b) (/ a b)) 1 (list 1 2 3))")
  (predict left-quotient (fold-left / 1 (list 1 2 3))
    ",trace (fold-left (lambda (a b) (/ a b)) 1 (list 1 2 3))")
  (predict right-lists
    (fold-right list nil (list 1 2 3))
    ",pairs (fold-right list nil (list 1 2 3))")
  (predict left-lists (fold-left list nil (list 1 2 3)) ",pairs (fold-left list nil (list 1 2 3))"))

;;; The worked answer

;; fold-right computes (/ 1 (/ 2 (/ 3 1))), and fold-left computes (/ (/ (/ 1 1) 2) 3).
(define right-quotient 3/2)
(define left-quotient 1/6)
(define right-lists '(1 (2 (3 ()))))
(define left-lists '(((() 1) 2) 3))

;; The folds group the calls differently, so the operator should be associative. They also put
;; the initial value at different ends, so it should be commutative too, as + and * are.
;; Associativity alone is enough if the initial value is the operator's identity.
(equal? (fold-right append nil '((1) (2))) (fold-left append nil '((1) (2)))) ; => #t
(equal? (fold-right append '(0) '((1) (2))) (fold-left append '(0) '((1) (2)))) ; => #f
