(version 5)

(exercise "4.40" "The multiple dwelling, with less search"
  (about "Say in a comment how many assignments there are, before and after the floors must be
          distinct. Then impose each restriction as soon as you can. A solution is a list such as
          ((baker 1) (cooper 2) ...).")
  (hints "Which people does each restriction mention? How early could it be tested?"
         "Choose one person's floor in each let, and test at once all that can be tested. Start with
          the person who has the most restrictions.")

  (try (multiple-dwelling))
  (with "mining" "searches")
  (find (multiple-dwelling))
  (otherwise multiple-dwelling (searches-in-the-text))
  (define (solutions)
    "the floors of Baker, Cooper, Fletcher, Miller and Smith in each solution"
    (as-numbers dwellers (all-values multiple-dwelling) 1))
  (define (is-thrifty?)
    "whether it makes few choices"
    (solutions)
    (or (< choices-made 3000)
        (complain "it makes " choices-made
                  " choices, where choosing all five floors first makes 3905")))
  (expect (solutions) '((3 2 4 5 1)) in-any-order)
  (beyond-the-text (expect (is-thrifty?) #t)))

;;; The worked answer

;; Five people have 5^5 = 3125 assignments to five floors. In 5! = 120 of them the floors are
;; distinct.

(define (apart? one other) (> (abs (- one other)) 1))

;; A choice that fails is dropped before anyone else's floor is chosen, and with it all the
;; assignments that would have started so.
(define (multiple-dwelling)
  (let ((fletcher (amb 2 3 4))
        (cooper (amb 2 3 4 5)))
    (require (apart? fletcher cooper))
    (let ((miller (an-integer-between (+ cooper 1) 5)))
      (require (not (= miller fletcher)))
      (let ((smith (an-integer-between 1 5)))
        (require (and (apart? smith fletcher) (distinct? (list cooper miller smith))))
        (let ((baker (amb 1 2 3 4)))
          (require (distinct? (list baker cooper fletcher miller smith)))
          (map list
               '(baker cooper fletcher miller smith)
               (list baker cooper fletcher miller smith)))))))
