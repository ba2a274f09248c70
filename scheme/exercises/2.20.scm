(version 2)

(exercise "2.20" "The arguments with the same parity as the first"
  (about "Of one or more integers, list those that are odd if the first is, or even if it is.")
  (ask (same-parity first . rest))
  (for-any ((numbers (list-of 1 7 (between -9 20)))
            (call (code (cons 'same-parity numbers)))
            (kept (filter (lambda (n) (even? (- n (car numbers)))) numbers)))
    (expect call kept
      (mistake "the first argument is left out" (cdr kept))
      (mistake "the list is built backwards" (reverse kept))))
  (example (same-parity 1 2 3 4 5) '(1 3 5)))
