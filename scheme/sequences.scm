;;; Sequences as a conventional interface (section 2.2.3).
;;; sicp-run predefines these very procedures; other Schemes can load this file.

;; Combines the elements with op, from the right, starting with initial.
(define (accumulate op initial sequence)
  (if (null? sequence)
      initial
      (op (car sequence)
          (accumulate op initial (cdr sequence)))))

;; The elements for which keep? is true, in order.
(define (filter keep? sequence)
  (cond ((null? sequence) '())
        ((keep? (car sequence))
         (cons (car sequence) (filter keep? (cdr sequence))))
        (else (filter keep? (cdr sequence)))))

;; The integers from low to high, both included.
(define (enumerate-interval low high)
  (let count-down ((n (+ low (floor (- high low)))) (above '()))
    (if (< n low)
        above
        (count-down (- n 1) (cons n above)))))

;; The lists that proc gives for the elements, joined into one.
(define (flatmap proc sequence)
  (accumulate append '() (map proc sequence)))

;; Every ordering of a list of distinct items.
(define (permutations items)
  (define (starting-with first)
    (let ((others (filter (lambda (item) (not (equal? item first))) items)))
      (map (lambda (rest) (cons first rest))
           (permutations others))))
  (if (null? items)
      '(())
      (flatmap starting-with items)))
