(version 2)

(exercise "2.58" "Differentiate infix expressions"
  (about "Part a has two terms in each pair of parentheses. Part b drops those that are not needed,"
         "since * goes before +.")
  (ask (sum? e) (addend sum) (make-sum a b) (product? e) (multiplier product) (make-product a b))
  (given "2.3.2")
  (frame (define (augend sum) <??>)
         (define (multiplicand product) <??>))
  (define (prefix e)
    "{e}"
    (define (split-at sign)
      (let ((right (memq sign e)))
        (list sign (prefix (take e (- (length e) (length right)))) (prefix (cdr right)))))
    (cond ((not (pair? e)) e)
          ((null? (cdr e)) (prefix (car e)))
          (else (split-at (if (memq '+ e) '+ '*)))))
  (define (an-infix depth most-signs)
    (define (term) (if (and (> depth 0) (= (pick 3) 2)) (an-infix (- depth 1) most-signs) (one-of 'x 'y 3)))
    (cons (term) (apply append (list-of 1 most-signs (list (one-of '+ '*) (term))))))
  (example (at-2-and-5 (prefix (deriv '(x * y) 'x))) 5)
  (for-any ((e (an-infix 2 1)))
    (expect (at-2-and-5 (prefix (deriv e 'x))) (slope (prefix e))))
  (guess "do part b too, in the selectors that deriv uses"
    (expect (at-2-and-5 (prefix (deriv '(x + x + x) 'x))) 3))
  (for-any 60 ((e (an-infix 1 4)))
    (expect (at-2-and-5 (prefix (deriv e 'x))) (slope (prefix e)))))
