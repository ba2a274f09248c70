;;; Comparisons. Each takes what came and what was wanted.

;; The same structure, with numbers that pass close?. Any true value will do for #t.
(define ((alike-by close?) got wanted)
  (let same? ((got got) (wanted wanted))
    (cond ((number? wanted) (and (number? got) (close? got wanted)))
          ((boolean? wanted) (eq? (not got) (not wanted)))
          ((pair? wanted)
           (and (pair? got) (same? (car got) (car wanted)) (same? (cdr got) (cdr wanted))))
          (else (equal? got wanted)))))

;; The usual one: exact numbers are equal, and floats agree to six digits.
(define alike?
  (alike-by (lambda (a b)
              (if (and (exact? a) (exact? b))
                  (= a b)
                  (<= (abs (- a b)) (+ 1e-9 (* 1e-6 (abs b))))))))

;; For a prediction, which must be the value itself.
(define (same-value? got wanted)
  (if (boolean? wanted) (eq? got wanted) (alike? got wanted)))

(define (within tolerance)
  "to within {tolerance}"
  (alike-by (lambda (a b) (<= (abs (- a b)) tolerance))))

(define (within-percent p)
  "to within {p}%"
  (alike-by (lambda (a b) (<= (abs (- a b)) (* p .01 (abs b))))))

(define ((matched-by same?) got wanted)
  (define (times x items) (count (lambda (item) (same? item x)) items))
  (and (list? got)
       (= (length got) (length wanted))
       (every (lambda (x) (= (times x got) (times x wanted))) wanted)))

(define in-any-order (matched-by alike?))
(define each-in-any-order (matched-by in-any-order))

(define (as-a-set got wanted)
  "in any order, and with or without repeats"
  (and (list? got) (in-any-order (delete-duplicates got) (delete-duplicates wanted))))
