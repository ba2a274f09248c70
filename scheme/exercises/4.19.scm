(version 5)

(exercise "4.19" "What an internal definition should see"
  (about "Say whose view you take, and how Eva's could be implemented. The evaluator of section 4.1
          has no let, so the example is written with a lambda.")
  (hints "Eva needs the definition of a to be carried out before that of b, though it comes later.
          How could an evaluator know that?"
         "It need not know in advance, if each value is computed only when it is first asked for.")

  (try (interpret example))
  (program "4.1"
           (define example
             '((lambda (a)
                 (define (f x)
                   (define b (+ a x))
                   (define a 5)
                   (+ a b))
                 (f 10))
               1))))

;;; The worked answer

;; The section's evaluator does as Ben says. But then a means two things in one body, which is
;; a trap.
(interpret example) ; => 16

;; Eva is right in principle. To get her result, bind every name to a delayed expression, and
;; force it where the name is used. Each value is then computed when it is first needed.
(define (f x)
  (define b (delay (+ (force a) x)))
  (define a (delay 5))
  (+ (force a) (force b)))

(f 10) ; => 20

;; That costs time at every use. It changes the order of side effects, and it cannot help two
;; values that need each other. So Alyssa's error is the practical choice: it is cheap, and it
;; never gives a wrong value.
