(version 5)

(exercise "2.58" "Differentiate infix expressions"
  (about "Part a has two terms in each pair of parentheses. Part b drops those that are not needed,
          since * goes before +.")
  (hints "In (x + 3 * y), which operation is done last? That is the one that deriv must see first."
         "A list with a + anywhere at its top level is a sum. Its parts are all that stands before
          the +, and all that stands after it. A part with one element needs no list around it.")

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
    (define (term)
      (if (and (> depth 0) (= (pick 3) 2)) (an-infix (- depth 1) most-signs) (one-of 'x 'y 3)))
    (cons (term) (apply append (list-of 1 most-signs (list (one-of '+ '*) (term))))))
  (part "part a"
    (example (at-2-and-5 (prefix (deriv '(x * y) 'x))) 5)
    (for-any ((e (an-infix 2 1)))
      (expect (at-2-and-5 (prefix (deriv e 'x))) (slope (prefix e)))))
  (part "part b"
    (guess "do part b too, in the selectors that deriv uses"
      (expect (at-2-and-5 (prefix (deriv '(x + x + x) 'x))) 3))
    (for-any 60 ((e (an-infix 1 4)))
      (expect (at-2-and-5 (prefix (deriv e 'x))) (slope (prefix e))))))

;;; The worked answer

;; For part a it is enough to move the operator to the middle. These definitions do part b, of
;; which that is a special case.
;;
;; Addition is done last, so any list with a + at its top level is a sum. Only a list with
;; none is a product.
(define (sum? e) (and (pair? e) (memq '+ e)))
(define (product? e) (and (pair? e) (not (sum? e))))

(define (unwrapped terms)
  (if (null? (cdr terms)) (car terms) terms))

(define (before sign e)
  (if (eq? (car e) sign)
      nil
      (cons (car e) (before sign (cdr e)))))

(define (addend sum) (unwrapped (before '+ sum)))
(define (augend sum) (unwrapped (cdr (memq '+ sum))))
(define (multiplier product) (car product))
(define (multiplicand product) (unwrapped (cddr product)))

(define (make-sum a b)
  (cond ((=number? a 0) b)
        ((=number? b 0) a)
        ((and (number? a) (number? b)) (+ a b))
        (else (list a '+ b))))

(define (make-product a b)
  (cond ((or (=number? a 0) (=number? b 0)) 0)
        ((=number? a 1) b)
        ((=number? b 1) a)
        ((and (number? a) (number? b)) (* a b))
        (else (list a '* b))))

(deriv '(x + 3 * (x + y + 2)) 'x) ; => 4
