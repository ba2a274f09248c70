(version 2)

(exercise "3.6" "Random numbers that can be reset"
  (about "(rand 'generate) gives the next number. ((rand 'reset) n) starts the sequence again from n.")
  (ask rand)
  (given "3.1.2")
  (define (after-reset seed)
    "(begin ((rand 'reset) {seed}) (list (rand 'generate) (rand 'generate) (rand 'generate)))"
    ((rand 'reset) seed)
    (map (lambda (i) (rand 'generate)) '(1 2 3)))
  (guess "let rand use the rand-update that is supplied, or a working one of your own"
    (example (number? (rand 'generate)) #t))
  (for-any 10 ((seed (between 7 99)))
    (expect (equal? (after-reset seed) (after-reset seed)) #t))
  (expect (equal? (after-reset 7) (after-reset 8)) #f)
  (expect (apply = (after-reset 7)) #f))
