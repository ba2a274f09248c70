(version 5)

(exercise "2.29" "The weight and the balance of a mobile"
  (about "A mobile has two branches. A branch has a length, and holds a weight or another mobile. A
          mobile is balanced if length times weight is the same on both sides, and all below it are
          too."
         "Answer part d in a comment.")
  (hints "What hangs from a branch is either a number or a mobile. Can one procedure take both?"
         "Let a plain weight be its own total weight, and count as balanced. Then each procedure has
          just two cases.")

  (parts)

  (given (define (make-mobile left right) (list left right))
         (define (make-branch length structure) (list length structure)))

  ;; A plan is a weight, or (length plan length plan).
  (define (weight plan) (if (number? plan) plan (+ (weight (second plan)) (weight (fourth plan)))))
  (define (level? plan)
    (= (* (first plan) (weight (second plan))) (* (third plan) (weight (fourth plan)))))
  (define (all-level? plan)
    (or (number? plan) (and (level? plan) (all-level? (second plan)) (all-level? (fourth plan)))))
  (define (a-plan depth)
    (define (load) (if (and (> depth 0) (= (pick 2) 1)) (a-plan (- depth 1)) (between 1 5)))
    (let* ((left (load)) (right (load)))
      (list (+ (weight right) (one-of 0 0 0 0 0 1))
            left
            (+ (weight left) (one-of 0 0 0 0 0 1))
            right)))
  (define (built plan)
    (if (number? plan)
        plan
        `(make-mobile (make-branch ,(first plan) ,(built (second plan)))
                      (make-branch ,(third plan) ,(built (fourth plan))))))

  (part "part a"
    (ask (left-branch mobile) (right-branch mobile) (branch-length branch)
         (branch-structure branch))
    (for (((side its-length its-weight) (left-branch 1 2) (right-branch 3 4)))
      (expect (branch-length (side (make-mobile (make-branch 1 2) (make-branch 3 4)))) its-length)
      (expect (branch-structure (side (make-mobile (make-branch 1 2) (make-branch 3 4))))
              its-weight)))
  (part "part b"
    (ask (total-weight mobile))
    (example (total-weight (make-mobile (make-branch 1 2) (make-branch 3 4))) 6)
    (for-any 60 ((plan (a-plan 2)) (mobile (code (built plan))))
      (expect (total-weight mobile) (weight plan))))
  (part "part c"
    (find (balanced? mobile))
    (for-any 60 ((plan (a-plan 2)) (mobile (code (built plan))))
      (expect (balanced? mobile) (all-level? plan)
        (mistake "the mobiles that hang from the branches are not tested" (level? plan))))))

;;; The worked answer

(define (left-branch mobile) (car mobile))
(define (right-branch mobile) (cadr mobile))
(define (branch-length branch) (car branch))
(define (branch-structure branch) (cadr branch))

;; A plain weight is taken as the simplest mobile, which weighs what it is and is balanced.
(define (total-weight mobile)
  (if (number? mobile)
      mobile
      (+ (total-weight (branch-structure (left-branch mobile)))
         (total-weight (branch-structure (right-branch mobile))))))

(define (torque branch)
  (* (branch-length branch) (total-weight (branch-structure branch))))

(define (balanced? mobile)
  (or (number? mobile)
      (let ((left (left-branch mobile))
            (right (right-branch mobile)))
        (and (= (torque left) (torque right))
             (balanced? (branch-structure left))
             (balanced? (branch-structure right))))))

;; Part d: if the constructors use cons, only right-branch and branch-structure change, from
;; cadr to cdr. Everything else goes through the selectors.
