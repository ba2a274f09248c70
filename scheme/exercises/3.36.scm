(version 5)

(exercise "3.36" "The environments of a connector"
  (about "Draw the environment in which a connector tells its constraints of a new value. In the
          section's make-connector, the book's set-my-value is called take!, and its for-each-except
          is tell-all-but.")
  (hints "The expression is in the body of an inner procedure of make-connector. In which frame was
          that procedure made?"
         "Look up each of the three operands. Each is found in a different frame.")

  (try "(define a (make-connector))"
       "(define b (make-connector))"
       "(set-value! a 10 'user)"
       ",env")
  (given "3.3.5")
  (changes make-connector))

;;; The worked answer

(define a (make-connector))
(define b (make-connector))
(set-value! a 10 'user) ; => done

;; With the book's names, the expression is evaluated in the frame of a call of set-my-value:
;;
;;   [newval: 10, setter: user]
;;     -> [value: 10, informant: user, constraints: (), set-my-value, me, ...]
;;     -> [] (the call of make-connector, which has no parameters)
;;     -> global [a, b, for-each-except, inform-about-value, ...]
;;
;; setter is found in the first frame, constraints in the connector's own, and
;; inform-about-value in the global one. b has frames of its own, which play no part. The
;; frame of set-value! is not in the chain either, since a procedure's environment is where it
;; was made, and not where it is called.
(has-value? b) ; => #f
