(version 5)

(exercise "2.32" "All the subsets of a set"
  (about "A set is a list with no element twice. List its subsets, in any order, and say in a
          comment why your procedure works.")
  (hints "Divide the subsets into those that have the first element and those that do not. How are
          the two halves related?")

  (ask (subsets set))
  (frame (define (subsets set)
           (if (null? set)
               (list nil)
               (let ((without-first (subsets (cdr set))))
                 (append without-first (map <??> without-first))))))
  (define (model set)
    (fold (lambda (x all) (append all (map (lambda (some) (cons x some)) all))) '(()) set))
  (for-any 15 ((set (some-of 0 4 '(1 2 3 4 5))))
    (expect (subsets set) (model set) each-in-any-order))
  (example (subsets '(1 2)) '(() (2) (1) (1 2)) each-in-any-order))

;;; The worked answer

;; A subset either leaves out the first element or has it. Those that leave it out are the
;; subsets of the rest. Those that have it are the same ones, each with that element added.
;; The empty set has one subset, itself, which is why the recursion ends in (list nil) and not
;; in nil.
(define (subsets set)
  (if (null? set)
      (list nil)
      (let ((without-first (subsets (cdr set))))
        (append without-first
                (map (lambda (subset) (cons (car set) subset)) without-first)))))
