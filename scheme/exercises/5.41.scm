(version 4)

(exercise "5.41" "Finding a variable at compile time"
  (about "The environment is a list of frames, and each is a list of names.")
  (try (find-variable 'w '((y z) (a b c))) not-found)
  (ask (find-variable variable env))
  (define (address-of name frames)
    (let ((frame (list-index (lambda (names) (memq name names)) frames)))
      (if frame (list frame (index-of (list-ref frames frame) name)) 'not-found)))
  (define (as-a-list-or-a-pair got wanted)
    (or (equal? got wanted) (and (pair? wanted) (equal? got (cons (first wanted) (second wanted))))))
  (example (find-variable 'c '((y z) (a b c))) '(1 2) as-a-list-or-a-pair)
  (for-any ((frames (list-of 0 3 (some-of 0 3 '(a b c d)))) (name (one-of 'a 'b 'c)))
    (expect (find-variable name frames) (address-of name frames) as-a-list-or-a-pair)))
