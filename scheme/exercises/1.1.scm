(version 5)

(exercise "1.1" "What does each expression give?"
  (about "Work out each value in your head, and write it in the place of its blank. The last
          expressions use the a and b that are defined below.")
  (hints "In a combination, what must be worked out before the operator can be applied?"
         "Work from the innermost parentheses outwards. An if or a cond evaluates its tests in
          order, and then only the branch that is chosen.")

  (try ",steps (+ (* 2 4) (- 4 6))")
  (program (define a 3)
           (define b (+ a 1)))
  (predict value-1 (+ 5 3 4) ",steps (+ 5 3 4)")
  (predict value-2 (- 9 1) ",steps (- 9 1)")
  (predict value-3 (/ 6 2) ",steps (/ 6 2)")
  (predict value-4 (+ (* 2 4) (- 4 6)) ",steps (+ (* 2 4) (- 4 6))")
  (predict value-5 (+ a b (* a b)) ",steps (+ a b (* a b))")
  (predict value-6
    "What does (= a b) give? True is written #t, and false is written #f."
    (= a b)
    ",steps (= a b)")
  (predict value-7 (if (and (> b a) (< b (* a b))) b a)
    ",steps (if (and (> b a) (< b (* a b))) b a)")
  (predict value-8 (cond ((= a 4) 6) ((= b 4) (+ 6 7 a)) (else 25))
    ",steps (cond ((= a 4) 6) ((= b 4) (+ 6 7 a)) (else 25))")
  (predict value-9 (+ 2 (if (> b a) b a)) ",steps (+ 2 (if (> b a) b a))")
  (predict value-10 (* (cond ((> a b) a) ((< a b) b) (else -1)) (+ a 1))
    ",steps (* (cond ((> a b) a) ((< a b) b) (else -1)) (+ a 1))"))

;;; The worked answer

(define value-1 12)
(define value-2 8)
(define value-3 3)
(define value-4 6)

;; From here on, a is 3 and b is 4.
(define value-5 19)
(define value-6 #f)

;; Both tests of the and are true, so the if gives b.
(define value-7 4)

;; The first clause fails and the second holds, so the else is never reached.
(define value-8 16)

;; An if or a cond is an expression like any other, so it can stand as an operand.
(define value-9 6)
(define value-10 16)
