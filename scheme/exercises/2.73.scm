(version 4)

(exercise "2.73" "Differentiation, directed by data"
  (about "Have deriv get its rule from the table, and put the rules for sums and products there.")
  (parts)
  (ask (deriv e x))
  (given "2.3.2"
         (define (operator e) (car e))
         (define (operands e) (cdr e)))
  (either ((installing (ask) (call-each "install"))) installing)
  (expect (deriv 'x 'x) 1)
  (expect (deriv 'y 'x) 0)
  (guess "install the rules with the predefined put, and find them with the predefined get"
    (example (at-2-and-5 (deriv '(+ x 3) 'x)) 1))
  (for-any ((e (a-formula 3 2)))
    (expect (at-2-and-5 (deriv e 'x)) (slope e)))
  (beyond-the-text
    (uses deriv get)))
