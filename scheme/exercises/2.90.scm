(version 5)

(exercise "2.90" "Sparse and dense polynomials together"
  (about "Let a polynomial have either kind of term list. Tag the term lists, and make the
          operations on them generic.")
  (hints "Which operations on term lists do add-terms and mul-terms use? Those are all that must be
          generic."
         "Give each representation a package, as for complex numbers. adjoin-term dispatches on the
          list alone, since a term has no tag.")

  (given "2.5.3")
  (try (show-table)))

;;; The worked answer

;; add-terms and mul-terms use only these operations, so they need no change.
(define (empty-termlist? terms) (null? (contents terms)))
(define (the-empty-termlist) (attach-tag 'sparse nil))
(define (first-term terms) (apply-generic 'first-term terms))

(define (rest-terms terms)
  (attach-tag (type-tag terms) (cdr (contents terms))))

;; A term has no tag, so this dispatches on the list alone.
(define (adjoin-term term terms)
  (if (=zero? (coeff term))
      terms
      (attach-tag (type-tag terms)
                  ((get 'adjoin-term (type-tag terms)) term (contents terms)))))

(define (install-sparse-package)
  (put 'first-term '(sparse) car)
  (put 'adjoin-term 'sparse cons))

(define (install-dense-package)
  (define (adjoin term coefficients)
    (if (= (order term) (length coefficients))
        (cons (coeff term) coefficients)
        (adjoin term (cons 0 coefficients))))
  (put 'first-term '(dense)
       (lambda (coefficients) (make-term (length (cdr coefficients)) (car coefficients))))
  (put 'adjoin-term 'dense adjoin))

(install-sparse-package)
(install-dense-package)

;; A result takes its kind from one of the arguments. A finer system would choose by how many
;; of its coefficients are zero.
(define p (make-polynomial 'x '(dense 1 2 3)))
(define q (make-polynomial 'x '(sparse (5 1))))

(add p q) ; => (polynomial x dense 1 0 0 1 2 3)
(mul p q) ; => (polynomial x sparse (7 1) (6 2) (5 3))
