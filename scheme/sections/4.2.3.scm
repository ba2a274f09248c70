;;; Section 4.2.3: lazy lists, defined inside the lazy evaluator.

(load-section "4.2")

(define lazy-list-definitions
  '((define (cons head tail) (lambda (select) (select head tail)))
    (define (car pair) (pair (lambda (head tail) head)))
    (define (cdr pair) (pair (lambda (head tail) tail)))
    (define (list-ref items index) (if (> index 0) (list-ref (cdr items) (- index 1)) (car items)))
    (define (map f items) (if (null? items) items (cons (f (car items)) (map f (cdr items)))))
    (define (scale-list items factor) (map (lambda (item) (* factor item)) items))
    (define (add-lists these those)
      (cond ((null? those) these)
            ((null? these) those)
            (else (cons (+ (car these) (car those)) (add-lists (cdr these) (cdr those))))))
    (define ones (cons 1 ones))
    (define integers (cons 1 (add-lists ones integers)))))

(for-each (lambda (definition) (eval definition the-global-environment)) lazy-list-definitions)
