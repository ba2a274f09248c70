(version 5)

(exercise "2.80" "A generic test for zero"
  (about "=zero? works on an ordinary number, a rational or a complex number. Put a procedure for
          each in the table.")
  (hints "Which one part of a rational tells you that it is zero? Is there such a part of a complex
          number?")

  (ask (=zero? x))

  (given "2.5.1")
  (guess "install the operations with the predefined put, in a file that runs as it is"
    (example (=zero? (make-scheme-number 0)) #t)
    (expect (=zero? (make-rational 0 2)) #t)
    (expect (=zero? (make-complex-from-real-imag 0 0)) #t))
  (for-any ((a (one-of 0 1 -2)) (b (one-of 0 1 -1)) (d (between 1 3)))
    (expect (=zero? (make-scheme-number a)) (= a 0))
    (expect (=zero? (make-rational a d)) (= a 0))
    (expect (=zero? (make-complex-from-real-imag a b)) (= a b 0))))

;;; The worked answer

(define (=zero? x) (apply-generic '=zero? x))

;; The key is a list of types, even where there is only one argument.
(put '=zero? '(scheme-number) (lambda (x) (= x 0)))
(put '=zero? '(rational) (lambda (r) (= (numer r) 0)))
(put '=zero? '(complex) (lambda (z) (= (magnitude z) 0)))
