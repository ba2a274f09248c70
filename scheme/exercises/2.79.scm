(version 5)

(exercise "2.79" "Generic equality of numbers"
  (about "equ? works on two ordinary numbers, two rationals, or two complex numbers. Put a procedure
          for each in the table. numer and denom take a rational without its tag.")
  (hints "What does each procedure in the table get as its arguments, once apply-generic has taken
          off the tags?"
         "Compare rationals by multiplying crosswise. Compare complex numbers by their real and
          imaginary parts, which works whichever way they are represented.")

  (ask (equ? a b))

  (given "2.5.1")
  (guess "install the operations with the predefined put, in a file that runs as it is"
    (example (equ? (make-scheme-number 1) (make-scheme-number 1)) #t)
    (expect (equ? (make-rational 1 2) (make-rational 1 2)) #t)
    (expect (equ? (make-complex-from-real-imag 1 2) (make-complex-from-real-imag 1 2)) #t))
  (expect (equ? (make-rational 1 2) (make-rational 2 4)) #t)
  (for (((a b) (1 2) (2 1)))
    (expect (equ? (make-complex-from-real-imag a b) (make-complex-from-real-imag b a)) #f))
  (for-any ((a (between 1 3)) (b (between 1 3)) (c (one-of a 1 2 3)) (d (one-of b 1 2 3)))
    (expect (equ? (make-scheme-number a) (make-scheme-number c)) (= a c))
    (expect (equ? (make-rational a b) (make-rational c d)) (= (/ a b) (/ c d)))
    (expect (equ? (make-complex-from-real-imag a b) (make-complex-from-real-imag c d))
            (and (= a c) (= b d)))))

;;; The worked answer

(define (equ? a b) (apply-generic 'equ? a b))

(put 'equ? '(scheme-number scheme-number) =)

;; Multiplying crosswise does not rely on lowest terms, or on where the sign is.
(put 'equ? '(rational rational)
     (lambda (a b) (= (* (numer a) (denom b)) (* (numer b) (denom a)))))

;; The selectors are generic, so a polar number can be compared with a rectangular one.
(put 'equ? '(complex complex)
     (lambda (a b) (and (= (real-part a) (real-part b))
                        (= (imag-part a) (imag-part b)))))
