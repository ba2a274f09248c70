(version 5)

(exercise "3.49" "A deadlock that numbering cannot prevent"
  (about "Describe a case in which numbering the resources does not prevent a deadlock.")
  (hints "To take resources in order, what must a process know before it takes the first?")

  (given "3.4.2"))

;;; The worked answer

;; Suppose that each account holds the name of another, to which its surplus is to be moved,
;; and that this name may be changed. A process must acquire the first account before it can
;; safely read the name. Only then does it know which second account it needs, and that may
;; have the lower number.
;;
;; If account 1 names account 2, and account 2 names account 1, two processes can each hold
;; one and wait for the other. The way out is to release the first, acquire both in order, and
;; check that the name is still the same.
