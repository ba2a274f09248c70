(version 5)

(exercise "4.42" "The liars"
  (about "Each girl makes one true statement and one false one. A solution is a list such as
          ((betty 1) (ethel 2) ...).")
  (hints "How is this like the multiple dwelling? What must be required of the two statements in a
          letter?"
         "Exactly one of the two is true. A plain or would also let both be true.")

  (try (liars))
  (with "mining" "searches")
  (find (liars))
  (otherwise liars (searches-in-the-text))
  (define (solutions)
    "the places of Betty, Ethel, Joan, Kitty and Mary in each solution"
    (as-numbers '(betty ethel joan kitty mary) (all-values liars) 1))
  (expect (solutions) '((3 5 2 1 4)) in-any-order))

;;; The worked answer

(define (require-one-of this that)
  (require (if this (not that) that)))

;; The only order is Kitty, Joan, Betty, Mary, Ethel.
(define (liars)
  (define (a-place) (an-integer-between 1 5))
  (let ((betty (a-place)) (ethel (a-place)) (joan (a-place)) (kitty (a-place)) (mary (a-place)))
    (require-one-of (= kitty 2) (= betty 3))
    (require-one-of (= ethel 1) (= joan 2))
    (require-one-of (= joan 3) (= ethel 5))
    (require-one-of (= kitty 2) (= mary 4))
    (require-one-of (= mary 4) (= betty 1))
    (require (distinct? (list betty ethel joan kitty mary)))
    (map list '(betty ethel joan kitty mary) (list betty ethel joan kitty mary))))

(liars) ; => ((betty 3) (ethel 5) (joan 2) (kitty 1) (mary 4))
