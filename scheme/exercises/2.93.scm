(version 5)

(exercise "2.93" "Rational functions"
  (about "Define the rational package's procedures again, with generic operations on the numerator
          and the denominator, and with no reducing. The last line of the stub installs them.")
  (hints "Where does the package use +, * or gcd on a numerator or a denominator?")

  (open-design)
  (given "2.5.3")
  (try (let ((p (make-polynomial 'x '((1 1) (0 1)))))
         (add (make-rational p p) (make-rational p p))))
  (ask (make-rat n d) (add-rat a b) (sub-rat a b) (mul-rat a b) (div-rat a b))
  (frame (install-rational-package))
  (define (parts r) "the numerator and denominator of {r}" (list (numer (cdr r)) (denom (cdr r))))
  (define (x-to k) "(make-polynomial 'x '(({k} 1)))" (make-polynomial 'x (list (list k 1))))
  (example (parts (make-rational 2 4)) '(2 4))
  (for (((op wanted) (add '(22 15)) (sub '(-2 15)) (mul '(8 15)) (div '(10 12))))
    (expect (parts (op (make-rational 2 3) (make-rational 4 5))) wanted))
  (for (((op wanted) (add '((polynomial x (5 2)) (polynomial x (6 1))))
         (mul '((polynomial x (4 1)) (polynomial x (6 1))))
         (div '((polynomial x (5 1)) (polynomial x (5 1))))))
    (expect (parts (op (make-rational (x-to 1) (x-to 2)) (make-rational (x-to 3) (x-to 4))))
            wanted)))

;;; The worked answer

;; The formulas are those of section 2.1.1. Only the operations in them have become generic.
(define (make-rat n d) (cons n d))

(define (add-rat a b)
  (make-rat (add (mul (numer a) (denom b)) (mul (numer b) (denom a)))
            (mul (denom a) (denom b))))

(define (sub-rat a b)
  (make-rat (sub (mul (numer a) (denom b)) (mul (numer b) (denom a)))
            (mul (denom a) (denom b))))

(define (mul-rat a b)
  (make-rat (mul (numer a) (numer b)) (mul (denom a) (denom b))))

(define (div-rat a b)
  (make-rat (mul (numer a) (denom b)) (mul (denom a) (numer b))))

(install-rational-package)

;; The sum is right, but its denominator is the square of the one that it needs.
(define rf
  (make-rational (make-polynomial 'x '((3 1) (0 1))) (make-polynomial 'x '((2 1) (0 1)))))

(denom (contents (add rf rf))) ; => (polynomial x (4 1) (2 2) (0 1))
