;;; Formulas in x and y, for the exercises on differentiation. They are compared by their values
;;; where x is 2 and y is 5, so it does not matter how far one is simplified.

;; A sum or a product of up to most-terms terms.
(define (a-formula depth most-terms)
  (define (term)
    (if (and (> depth 1) (= (pick 2) 1))
        (a-formula (- depth 1) most-terms)
        (one-of 'x 'y 3 'x 'x 1 0)))
  (let ((sign (one-of '+ '*)))
    (cons sign (build-list (between 2 most-terms) (lambda (i) (term))))))

(define (at-2-and-5 e)
  "the value of the formula that {e} gives, where x is 2 and y is 5,"
  (cond ((pair? e)
         (apply (case (car e) ((+) +) ((*) *) ((-) -) (else expt)) (map at-2-and-5 (cdr e))))
        ((eq? e 'x) 2)
        ((eq? e 'y) 5)
        (else e)))

;; The derivative with respect to x, at that point.
(define (slope e)
  (cond ((not (pair? e)) (if (eq? e 'x) 1 0))
        ((eq? (car e) '+) (apply + (map slope (cdr e))))
        ((null? (cdr e)) 0)
        (else (let ((others (cons '* (cddr e))))
                (+ (* (slope (cadr e)) (at-2-and-5 others))
                   (* (at-2-and-5 (cadr e)) (slope others)))))))
