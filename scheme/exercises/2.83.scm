(version 5)

(exercise "2.83" "Raising a number one level in the tower"
  (about "The tower is integer, rational, real, complex. Make them with make-integer, make-rational,
          make-real and make-complex-from-real-imag. numer and denom take a rational without its
          tag."
         "raise is to be generic, so put a procedure for each type in the table, under the operation
          raise.")
  (hints "What is the simplest number one level up that has the same value?"
         "raise itself is one call of apply-generic. Each procedure in the table gets a number
          without its tag, and makes one with the next tag.")

  (open-design)
  (given "2.5.2" type-tag contents put attach-tag)
  (with "tower")
  (ask (raise x))
  (example (type-tag (raise (make-integer 3))) 'rational)
  (for-any 15 ((n (between -9 9)) (d (between 1 9)))
    (expect (type-and-parts (raise (make-integer n))) (list 'rational n 0))
    (expect (type-and-parts (raise (make-rational n d))) (list 'real (/ n d) 0))
    (expect (type-and-parts (raise (make-real (/ n 4.)))) (list 'complex (/ n 4) 0)))
  (define (is-generic?)
    (define (to-integer digit) (make-integer 7))
    (put 'raise '(digit) to-integer)
    (put 'raise 'digit to-integer)
    (or (equal? (attempt (lambda () (raise (attach-tag 'digit 7)))) (make-integer 7))
        (memq 'get-coercion (flatten (written)))
        (complain "raise is not generic: after (put 'raise '(digit) ...), it still cannot raise a
                   digit")))
  (expect (is-generic?) #t))

;;; The worked answer

;; raise knows no type, so a new level needs only a new entry.
(define (raise x) (apply-generic 'raise x))

(put 'raise '(integer) (lambda (n) (make-rational n 1)))
(put 'raise '(rational) (lambda (r) (make-real (/ (* 1. (numer r)) (denom r)))))
(put 'raise '(real) (lambda (x) (make-complex-from-real-imag x 0)))
