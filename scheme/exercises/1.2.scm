(version 5)

(exercise "1.2" "A formula in prefix form"
  (about "Write the book's fraction as one expression, with each operator before its operands.")
  (hints "Which operation is done last? That one goes outermost."
         "The whole is one division. Write the numerator and the denominator separately, and
          remember that + and * take any number of operands.")

  (open-design)
  (try ",steps (/ (+ 1 2) (* 3 (- 6 2)))")
  (ask the-fraction)
  (define (is-the-value? x)
    (or (alike? x (/ (+ 5 4 (- 2 (- 3 (+ 6 4/5)))) (* 3 (- 6 2) (- 2 7))))
        (complain "your expression gives " x ", which is not the value of the fraction")))
  (expect (is-the-value? the-fraction) #t))

;;; The worked answer

;; The outermost operation is the division, so it comes first. Each part is written in the
;; same way.
(define the-fraction
  (/ (+ 5 4 (- 2 (- 3 (+ 6 (/ 4 5)))))
     (* 3 (- 6 2) (- 2 7))))

the-fraction ; => -37/150
