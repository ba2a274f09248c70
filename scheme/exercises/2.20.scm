(version 5)

(exercise "2.20" "The arguments with the same parity as the first"
  (about "Of one or more integers, list those that are odd if the first is, or even if it is.")
  (hints "rest is an ordinary list. What must be true of an element of it, for that to be kept?"
         "Write a helper that goes down the list, since same-parity itself does not take a list. Two
          numbers have the same parity if their difference is even.")

  (ask (same-parity first . rest))
  (for-any ((numbers (list-of 1 7 (between -9 20)))
            (call (code (cons 'same-parity numbers)))
            (kept (filter (lambda (n) (even? (- n (car numbers)))) numbers)))
    (expect call kept
      (mistake "the first argument is left out" (cdr kept))
      (mistake "the list is built backwards" (reverse kept))))
  (example (same-parity 1 2 3 4 5) '(1 3 5)))

;;; The worked answer

;; A difference works for negative numbers too, where comparing remainders would not.
(define (same-parity first . rest)
  (define (keep items)
    (cond ((null? items) nil)
          ((even? (- (car items) first)) (cons (car items) (keep (cdr items))))
          (else (keep (cdr items)))))
  (cons first (keep rest)))
