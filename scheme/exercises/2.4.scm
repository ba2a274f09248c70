(version 5)

(exercise "2.4" "The cdr of a pair that is a procedure"
  (about "Here the pair of x and y is (lambda (m) (m x y)). Write the cdr that goes with it.")
  (hints "The pair calls whatever it is given, with both of its parts. What must it be given, so
          that the second part comes out?")

  (ask (cdr z))
  (for-any 10 ((x (between 1 9)) (y (one-of 10 'b '(c))))
    (expect (cdr (lambda (m) (m x y))) y
      (mistake "it picks the first part" x)))
  (example (cdr (lambda (m) (m 1 2))) 2))

;;; The worked answer

;; By substitution:
;;
;;   (cdr (lambda (m) (m x y)))
;;   ((lambda (m) (m x y)) (lambda (p q) q))
;;   ((lambda (p q) q) x y)
;;   y
;;
;; The steps for car are the same, with a procedure that gives p.
(define (cdr z)
  (z (lambda (p q) q)))
