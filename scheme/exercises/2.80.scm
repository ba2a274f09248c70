(version 2)

(exercise "2.80" "A generic test for zero"
  (about "=zero? works on an ordinary number, a rational or a complex number.")
  (ask (=zero? x))
  (either ((installing (ask) (call-each "install"))) installing)
  (given "2.5.1")
  (guess "install the operations with the predefined put, in a file that runs as it is"
    (example (=zero? (make-scheme-number 0)) #t)
    (expect (=zero? (make-rational 0 2)) #t)
    (expect (=zero? (make-complex-from-real-imag 0 0)) #t))
  (for-any ((a (one-of 0 1 -2)) (b (one-of 0 1 -1)) (d (between 1 3)))
    (expect (=zero? (make-scheme-number a)) (= a 0))
    (expect (=zero? (make-rational a d)) (= a 0))
    (expect (=zero? (make-complex-from-real-imag a b)) (= a b 0))))
