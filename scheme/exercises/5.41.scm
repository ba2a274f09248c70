(version 5)

(exercise "5.41" "Finding a variable at compile time"
  (about "The environment is a list of frames, and each is a list of names. Give the address as
          (frame-number displacement), or else the symbol not-found.")
  (hints "How does lookup-variable-value go through an environment? What must you count on the
          way?")

  (try (find-variable 'w '((y z) (a b c))) not-found)
  (ask (find-variable variable env))
  (define (address-of name frames)
    (let ((frame (list-index (lambda (names) (memq name names)) frames)))
      (if frame (list frame (index-of (list-ref frames frame) name)) 'not-found)))
  (define (as-a-list-or-a-pair got wanted)
    (or (equal? got wanted)
        (and (pair? wanted) (equal? got (cons (first wanted) (second wanted))))))
  (example (find-variable 'c '((y z) (a b c))) '(1 2) as-a-list-or-a-pair)
  (for-any ((frames (list-of 0 3 (some-of 0 3 '(a b c d)))) (name (one-of 'a 'b 'c)))
    (expect (find-variable name frames) (address-of name frames) as-a-list-or-a-pair)))

;;; The worked answer

;; It searches as lookup-variable-value does, and counts the frames and the names that it
;; passes. The first match is the innermost binding.
(define (find-variable variable env)
  (define (in-frames frames frame-number)
    (define (in-frame names displacement)
      (cond ((null? names) (in-frames (cdr frames) (+ frame-number 1)))
            ((eq? (car names) variable) (list frame-number displacement))
            (else (in-frame (cdr names) (+ displacement 1)))))
    (if (null? frames)
        'not-found
        (in-frame (car frames) 0)))
  (in-frames env 0))

(find-variable 'c '((y z) (a b c d e) (x y))) ; => (1 2)
