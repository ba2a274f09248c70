(version 5)

(exercise "3.34" "A squarer made of one multiplier"
  (about "Louis has made a squarer out of one multiplier. Make the predictions, and explain the flaw
          in a comment.")
  (hints "How many of its three connectors must have values, before a multiplier can work out
          another?")

  (try "(define a (make-connector))"
       "(define b (make-connector))"
       "(squarer a b)")
  (program "3.3.5"
           (define (squarer a b) (multiplier a a b)))
  (define (has-value-after? set asked)
    (let ((connectors (list (make-connector) (make-connector))))
      (apply squarer connectors)
      (set-value! (set connectors) 9 'user)
      (has-value? (asked connectors))))
  (predict b-follows-a "If only a is set, does b get a value? Write #t or #f."
    (has-value-after? first second)
    "(let ((a (make-connector)) (b (make-connector))) (squarer a b) (probe 'b b)
     (set-value! a 3 'user))")
  (predict a-follows-b "If only b is set, does a get a value?" (has-value-after? second first)
    "(let ((a (make-connector)) (b (make-connector))) (squarer a b) (probe 'a a)
     (set-value! b 9 'user))"))

;;; The worked answer

;; A multiplier needs two of its three values in order to find the third. Setting a gives it
;; both factors. Setting b gives it only the product, and it does not know that its two
;; factors are one connector. So the constraint works in only one direction.
(define b-follows-a #t)
(define a-follows-b #f)
