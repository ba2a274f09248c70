(version 5)

(exercise "2.73" "Differentiation, directed by data"
  (about "deriv now gets its rule from the table. Put the rules for sums and products there, and one
          more of your choice. A rule takes the list of operands, and the variable. Answer parts a
          and d in comments.")
  (hints "What is the type tag of (+ x 3)? What would be the tag of 3, or of x?"
         "The rules get only the operands, so addend and augend do not fit them. Take the car and
          the cadr instead.")

  (parts)
  (ask (deriv e x))
  (given "2.3.2"
         (define (operator e) (car e))
         (define (operands e) (cdr e)))
  (frame (define (deriv e x)
           (cond ((number? e) 0)
                 ((variable? e) (if (same-variable? e x) 1 0))
                 (else ((get 'deriv (operator e)) (operands e) x))))
         (define (install-deriv-package)
           <??>)
         (install-deriv-package))
  (expect (deriv 'x 'x) 1)
  (expect (deriv 'y 'x) 0)
  (guess "install the rules with the predefined put, and find them with the predefined get"
    (example (at-2-and-5 (deriv '(+ x 3) 'x)) 1))
  (for-any ((e (a-formula 3 2)))
    (expect (at-2-and-5 (deriv e 'x)) (slope e)))
  (beyond-the-text
    (uses deriv get)))

;;; The worked answer

;; Part a: the cond on the kind of expression has become a lookup by its operator. A number or
;; a variable has no operator, so there is nothing to look it up by.
(define (deriv e x)
  (cond ((number? e) 0)
        ((variable? e) (if (same-variable? e x) 1 0))
        (else ((get 'deriv (operator e)) (operands e) x))))

(define (install-deriv-package)
  (define (sum-rule terms x)
    (make-sum (deriv (car terms) x) (deriv (cadr terms) x)))
  (define (product-rule factors x)
    (make-sum (make-product (car factors) (deriv (cadr factors) x))
              (make-product (deriv (car factors) x) (cadr factors))))
  (define (power-rule parts x)
    (let ((base (car parts)) (n (cadr parts)))
      (make-product (make-product n (list '** base (make-sum n -1)))
                    (deriv base x))))
  (put 'deriv '+ sum-rule)
  (put 'deriv '* product-rule)
  (put 'deriv '** power-rule))

(install-deriv-package)

(deriv '(** x 3) 'x) ; => (* 3 (** x 2))

;; Part d: only the first two arguments of each put would change places. The rules themselves
;; stay as they are.
